import Hamtour.Board
import Hamtour.Edges
import Hamtour.Refutation
import Hamtour.Sizes.Axes
import Hamtour.Sizes.Colours
import Hamtour.Sizes.Coverage
import Hamtour.Sizes.Divisibility
import Hamtour.Sizes.Plan
import Hamtour.Sizes.Powers
import Hamtour.Sizes.Region
import Hamtour.Sizes.Tiles
import Hamtour.Sizes.Weights
import Hamtour.Sizes.Window
import Hamtour.Statement

/-! # The knight's closed tours

Written by scripts/make_theorems.py, from a certificate. -/

namespace Hamtour.RectanglesClosed

set_option maxRecDepth 100000

namespace Evidence

open Sizes

abbrev Toured := OnBox knight .cycle

def lemma1 : Fact Toured := .colours [⟨1, 2⟩, ⟨1, 2⟩] (by decide +kernel)

def walk1 : List Nat := unpack 56 [6, 10, 15, 17, 39, 41, 46, 50] 56 0
  0x1d6ca116579a36c3d4282d2bad1f97b14533aebad3

def walk2 : List Nat := unpack 42 [4, 8, 11, 13, 29, 31, 34, 38] 42 0
  0x7508d622a11653d42b668fb14cebad3

def walk3 : List Nat := unpack 48 [6, 10, 15, 17, 31, 33, 38, 42] 48 0
  0x1d61bc4f9fa299d74887a81ad2bcd73ec5d3

def walk4 : List Nat := unpack 36 [4, 8, 11, 13, 23, 25, 28, 32] 36 0
  0x2560fb142d6161899fa67fa853

def lemma2 : Fact Toured := .tiles [⟨7, 6⟩, ⟨8, 6⟩] [⟨[walk1], [[[40, 50, 1, 11]], [[7, 22, 7,
    18]]]⟩, ⟨[walk2], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk3], [[[33, 43, 0, 10]], [[7, 22, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk5 : List Nat := unpack 70 [8, 12, 19, 21, 49, 51, 58, 62] 70 0
  0x75b3c2116579a35d7b3d2badd99d3d42b3221b14514cebaebad3

def walk6 : List Nat := unpack 60 [8, 12, 19, 21, 39, 41, 48, 52] 60 0
  0x173a0c50b586161899e7e8a299d75e6f09583cfd33ad9

def lemma3 : Fact Toured := .tiles [⟨7, 6⟩, ⟨10, 6⟩] [⟨[walk5], [[[50, 62, 1, 13]], [[9, 28, 7,
    18]]]⟩, ⟨[walk2], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk6], [[[40, 52, 1, 13]], [[9, 28, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk7 : List Nat := unpack 64 [6, 10, 15, 17, 47, 49, 54, 58] 64 0
  0x2ef144d7a7a1043d096189a3cd973a337e28a675d75a62b

def walk8 : List Nat := unpack 48 [4, 8, 11, 13, 35, 37, 40, 44] 48 0
  0x1142a585f8a675d6b44d7365ce8c9a3e822b

def lemma4 : Fact Toured := .tiles [⟨8, 6⟩, ⟨8, 6⟩] [⟨[walk7], [[[48, 58, 1, 11]], [[7, 22, 7,
    18]]]⟩, ⟨[walk8], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk3], [[[33, 43, 0, 10]], [[7, 22, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk9 : List Nat := unpack 72 [7, 11, 17, 19, 53, 55, 61, 65] 72 0
  0x2e42caeb2561a15cfa35373a328a175ac2c31346f47cb1450bad3

def walk10 : List Nat := unpack 54 [7, 11, 17, 19, 35, 37, 43, 47] 54 0
  0xc2c3133cd888c3789f3ec5142a18a285d77a853

def lemma5 : Fact Toured := .tiles [⟨8, 6⟩, ⟨9, 6⟩] [⟨[walk9], [[[54, 65, 1, 12]], [[8, 25, 7,
    18]]]⟩, ⟨[walk8], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk10], [[[36, 47, 1, 12]], [[8, 25, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk11 : List Nat := unpack 80 [8, 12, 19, 21, 59, 61, 68, 72] 80 0
  0x2616189a35d7e822642e67dd144d7aeb374373a32859b1451450baebad3

def lemma6 : Fact Toured := .tiles [⟨8, 6⟩, ⟨10, 6⟩] [⟨[walk11], [[[60, 72, 1, 13]], [[9, 28, 7,
    18]]]⟩, ⟨[walk8], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk6], [[[40, 52, 1, 13]], [[9, 28, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk12 : List Nat := unpack 88 [9, 13, 21, 23, 65, 67, 75, 79] 88 0
  0x1909cbf2c51450baeb10dce8ca28a175d6b33e8da289af4bc3595e6f33707cf341

def walk13 : List Nat := unpack 66 [9, 13, 21, 23, 43, 45, 53, 57] 66 0
  0xc3789f3cd821e83fa299d75d6861a579ae7e8628a175de53

def lemma7 : Fact Toured := .tiles [⟨8, 6⟩, ⟨11, 6⟩] [⟨[walk12], [[[66, 79, 1, 14]], [[10, 31, 7,
    18]]]⟩, ⟨[walk8], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk13], [[[44, 57, 1, 14]], [[10, 31, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk14 : List Nat := unpack 90 [8, 12, 19, 21, 69, 71, 78, 82] 90 0
  0x75857ee4b096579a3f3a7d8a28a285d75d6b3230d735eb1acaeb79db142ef50a5d3

def walk15 : List Nat := unpack 54 [4, 8, 11, 13, 41, 43, 46, 50] 54 0
  0x96579bcd73658a285d6b323434a1acaef50a5d3

def lemma8 : Fact Toured := .tiles [⟨9, 6⟩, ⟨10, 6⟩] [⟨[walk14], [[[70, 82, 1, 13]], [[9, 28, 7,
    18]]]⟩, ⟨[walk15], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk6], [[[40, 52, 1, 13]], [[9, 28, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk16 : List Nat := unpack 100 [8, 12, 19, 21, 79, 81, 88, 92] 100 0
  0x1d6d103cfb2c5145142ebaeb4228b35ccaeb328b73a14ceb6245134f9af0d2caf379d75d7d3

def walk17 : List Nat := unpack 60 [4, 8, 11, 13, 47, 49, 52, 56] 60 0
  0x21161ae8b73a144d83ecb1450bad3508d2caf379d7d3

def lemma9 : Fact Toured := .tiles [⟨10, 6⟩, ⟨10, 6⟩] [⟨[walk16], [[[80, 92, 1, 13]], [[9, 28, 7,
    18]]]⟩, ⟨[walk17], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk6], [[[40, 52, 1, 13]], [[9, 28, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk18 : List Nat := unpack 110 [9, 13, 21, 23, 87, 89, 97, 101] 110 0
  0x5a2dce8514533aebada8a28a190c4d33cfb2c51450baeb4d6184b2badbac8da2079b144f0b0d75d7d3

def lemma10 : Fact Toured := .tiles [⟨10, 6⟩, ⟨11, 6⟩] [⟨[walk18], [[[88, 101, 1, 14]], [[10, 31, 7,
    18]]]⟩, ⟨[walk17], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk13], [[[44, 57, 1, 14]], [[10, 31, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk19 : List Nat := unpack 84 [5, 9, 13, 15, 69, 71, 75, 79] 84 0
  0x110b0b12c35f4d48b33ee8a4aeb76675a6988b596579bcebb2285dea14ba5d3

def walk20 : List Nat := unpack 72 [4, 8, 11, 13, 59, 61, 64, 68] 72 0
  0x2586ba2dce851366cb1450bad30ee59dcd736511432189a68d22b

def walk21 : List Nat := unpack 42 [5, 9, 13, 15, 27, 29, 33, 37] 42 0
  0xdeb230b0c4cfb142d61298a177a853

def lemma11 : Fact Toured := .tiles [⟨12, 6⟩, ⟨7, 6⟩] [⟨[walk19], [[[70, 79, 1, 10]], [[6, 19, 7,
    18]]]⟩, ⟨[walk20], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk21], [[[28, 37, 1, 10]], [[6, 19, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk22 : List Nat := unpack 96 [6, 10, 15, 17, 79, 81, 86, 90] 96 0
  0x114cd7acd965ce8cdba2451375b222d0a961adeaca116b2caf379d75bb2c51450baeb4d3

def lemma12 : Fact Toured := .tiles [⟨12, 6⟩, ⟨8, 6⟩] [⟨[walk22], [[[80, 90, 1, 11]], [[7, 22, 7,
    18]]]⟩, ⟨[walk20], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk3], [[[33, 43, 0, 10]], [[7, 22, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk23 : List Nat := unpack 108 [7, 11, 17, 19, 89, 91, 97, 101] 108 0
  0x2743596579bcebaec8a285d77a852e9796299d75a6b44dfba48a26eb790b087eb1a190d75f4d422b

def lemma13 : Fact Toured := .tiles [⟨12, 6⟩, ⟨9, 6⟩] [⟨[walk23], [[[90, 101, 1, 12]], [[8, 25, 7,
    18]]]⟩, ⟨[walk20], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk10], [[[36, 47, 1, 12]], [[8, 25, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk24 : List Nat := unpack 120 [8, 12, 19, 21, 99, 101, 108, 112] 120 0
  0x377ee8831acb2bcdeb0b69f435d65e5bea487a8534d6b119245da8b34ef2fcb2c50b52299d6944ba5ccb0d653

def lemma14 : Fact Toured := .tiles [⟨12, 6⟩, ⟨10, 6⟩] [⟨[walk24], [[[100, 112, 1, 13]], [[9, 28, 7,
    18]]]⟩, ⟨[walk20], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk6], [[[40, 52, 1, 13]], [[9, 28, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk25 : List Nat := unpack 132 [9, 13, 21, 23, 109, 111, 119, 123] 132 0
  0x1109ca92292badbaca1a1b144d686435d75f4d4cc613e6bd63596579bcebaebb228a285d75dea14ba5e58a299d75d69a62b

def lemma15 : Fact Toured := .tiles [⟨12, 6⟩, ⟨11, 6⟩] [⟨[walk25], [[[110, 123, 1, 14]], [[10, 31,
    7, 18]]]⟩, ⟨[walk20], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk13], [[[44, 57, 1, 14]], [[10, 31, 7,
    18]]]⟩, ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def walk26 : List Nat := unpack 144 [10, 14, 23, 25, 119, 121, 130, 134] 144 0
  0x103afcd2c533ae9ea159ba0cb14514503799aebaca15ea6511451025eaed8a292269a35e1610ee66f6357e49144dd7b790baebaeb4d3

def walk27 : List Nat := unpack 72 [10, 14, 23, 25, 47, 49, 58, 62] 72 0
  0x30d2bcd73cfb1450a8a299d75e6f09583cf3622358a285d77a853

def lemma16 : Fact Toured := .tiles [⟨12, 6⟩, ⟨12, 6⟩] [⟨[walk26], [[[120, 134, 1, 15]], [[11, 34,
    7, 18]]]⟩, ⟨[walk20], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk27], [[[48, 62, 1, 15]], [[11, 34, 7,
    18]]]⟩, ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def lemma17 : Fact Toured := .divisibility [⟨1, 0⟩, ⟨2, 1⟩] 2 (by decide +kernel)

def senders : List Nat := [0]

def receivers : List Nat := []

def lemma18 : Fact Toured := .window [⟨2, 0⟩, ⟨4, 1⟩] 1 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .cycle none none [] [])
    (Numbering.ofEdges 8 (windowEdges 1 [⟨2, 0⟩, ⟨4, 1⟩] knight)) (.hall Evidence.senders
        Evidence.receivers) (by decide +kernel) :)

def walk28 : List Nat := unpack 4 [3] 2 3
  0x0

def walk29 : List Nat := unpack 12 [1, 3, 5, 7, 11] 10 0
  0x1aeaa8

def walk30 : List Nat := unpack 24 [1, 5, 7, 17, 19, 23] 22 0
  0x3dd1182bda77f0

def walk31 : List Nat := unpack 36 [1, 5, 7, 29, 31, 33, 35] 36 34
  0x1c2f547ef2db636dcffeb10a2

def lemma19 : Fact Toured := .glued [⟨20, 4⟩, ⟨3, 0⟩] (.cut 12 [([11, 1], [10, 1]), ([11, 2], [11,
    1])] (.tile [walk31]) (.loop (.tile [walk28, walk29]) (.tile [walk28, walk30])))
    (by decide +kernel)

def walk32 : List Nat := unpack 12 [1, 4, 5, 9, 11] 9 5
  0x37497

def walk33 : List Nat := unpack 1 [] 1 0
  0x0

def walk34 : List Nat := unpack 4 [1] 2 2
  0x0

def walk35 : List Nat := unpack 7 [1, 2] 3 5
  0x2

def walk36 : List Nat := unpack 36 [1, 5, 7, 29, 31] 32 2
  0xc6673d1abe9796fbce

def walk37 : List Nat := unpack 42 [1, 5, 7, 35, 37, 38, 41] 42 40
  0x69526d3f2f7a618a98b528b3b3ca6

def lemma20 : Fact Toured := .glued [⟨26, 4⟩, ⟨3, 0⟩] (.cut 14 [([13, 1], [12, 0]), ([13, 2], [12,
    1]), ([12, 1], [13, 1])] (.tile [walk37]) (.loop (.tile [walk32, walk33, walk34]) (.tile
    [walk35, walk33, walk36]))) (by decide +kernel)

def lemma21 : Fact Toured := .weights [4] 0 2 [[(1000, 0), (-1000, 0), (-1000, 1), (1000, 1)],
    [(1000, 1), (-1000, 1), (-1000, 0), (1000, 0)]] (by decide +kernel)

def lemma22 : Fact Toured := .weights [4] 0 2 [[(-999, 0), (999, 0), (-1000, 1), (1000, 1)], [(1000,
    1), (-1000, 1), (999, 0), (-999, 0)], [(-999, 0), (999, 0), (-1000, 1), (1000, 1)]]
    (by decide +kernel)

def walk38 : List Nat := unpack 30 [4, 8, 11, 13, 17, 19, 22, 26] 30 0
  0x5634edd8335e7286ea53d3

def lemma23 : Fact Toured := .tiles [⟨5, 0⟩, ⟨6, 6⟩] [⟨[walk38], [[], [[4, 17, 6, 19]]]⟩, ⟨[walk38],
    [[], [[4, 17, 6, 19]]]⟩] (by decide +kernel)

def walk39 : List Nat := unpack 40 [6, 10, 15, 17, 23, 25, 30, 34] 40 0
  0x34313e7ccdd8337ee0c6ac584c3d3

def lemma24 : Fact Toured := .tiles [⟨5, 0⟩, ⟨8, 6⟩] [⟨[walk39], [[], [[6, 23, 6, 19]]]⟩, ⟨[walk38],
    [[], [[4, 17, 6, 19]]]⟩] (by decide +kernel)

def walk40 : List Nat := unpack 50 [8, 12, 19, 21, 29, 31, 38, 42] 50 0
  0x9095ee5031ab161625799e7cc33a7b585fd3

def lemma25 : Fact Toured := .tiles [⟨5, 0⟩, ⟨10, 6⟩] [⟨[walk40], [[], [[8, 29, 6, 19]]]⟩,
    ⟨[walk38], [[], [[4, 17, 6, 19]]]⟩] (by decide +kernel)

def walk41 : List Nat := unpack 30 [3, 7, 9, 11, 19, 21, 23, 27] 30 0
  0xb3901fb01a3347e7664fb

def lemma26 : Fact Toured := .tiles [⟨6, 0⟩, ⟨5, 6⟩] [⟨[walk41], [[], [[4, 13, 7, 18]]]⟩, ⟨[walk4],
    [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def lemma27 : Fact Toured := .tiles [⟨6, 0⟩, ⟨6, 6⟩] [⟨[walk4], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk4],
    [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def lemma28 : Fact Toured := .tiles [⟨6, 0⟩, ⟨7, 6⟩] [⟨[walk21], [[], [[6, 19, 7, 18]]]⟩, ⟨[walk4],
    [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def lemma29 : Fact Toured := .tiles [⟨6, 0⟩, ⟨8, 6⟩] [⟨[walk3], [[], [[7, 22, 7, 18]]]⟩, ⟨[walk4],
    [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def lemma30 : Fact Toured := .tiles [⟨6, 0⟩, ⟨9, 6⟩] [⟨[walk10], [[], [[8, 25, 7, 18]]]⟩, ⟨[walk4],
    [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def lemma31 : Fact Toured := .tiles [⟨6, 0⟩, ⟨10, 6⟩] [⟨[walk6], [[], [[9, 28, 7, 18]]]⟩, ⟨[walk4],
    [[], [[5, 16, 7, 18]]]⟩] (by decide +kernel)

def senders33 : List Nat := [0]

def receivers34 : List Nat := []

def lemma32 : Fact Toured := .lacks [2, 2] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (knight.numbering (cube 2)) (.hall Evidence.senders33 Evidence.receivers34) (by decide +kernel)
        :)

def senders36 : List Nat := [1]

def receivers37 : List Nat := []

def lemma33 : Fact Toured := .lacks [2, 3] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (knight.numbering (box [2, 3])) (.hall Evidence.senders36 Evidence.receivers37)
        (by decide +kernel) :)

def removed : List Nat := [1, 6, 9]

def labels : List (Nat × Nat) := [(0, 1), (7, 2), (8, 3)]

def seeds : List Nat := [2, 0, 7, 8]

def lemma34 : Fact Toured := .lacks [3, 4] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (knight.numbering (box [3, 4])) (.separator Evidence.removed Evidence.labels Evidence.seeds)
        (by decide +kernel) :)

def removed43 : List Nat := [3, 15]

def labels44 : List (Nat × Nat) := [(7, 1), (11, 2)]

def seeds45 : List Nat := [0, 7, 11]

def lemma35 : Fact Toured := .lacks [3, 6] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (knight.numbering (box [3, 6])) (.separator Evidence.removed43 Evidence.labels44
        Evidence.seeds45) (by decide +kernel) :)

def branches : List (Nat × Nat) := [(1, 18)]

def lemma36 : Fact Toured := .lacks [3, 8] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (knight.numbering (box [3, 8])) (.cases (List.range 24) Evidence.branches) (by decide +kernel)
        :)

def walk42 : List Nat := unpack 30 [8, 9, 11, 12, 18, 19, 21, 22] 30 0
  0x7a58827cb782066f9bb2fe

def lemma37 : Fact Toured := .has [3, 10] (hasTour_of_numbers walk42 (by decide +kernel))

def walk43 : List Nat := unpack 36 [10, 11, 13, 14, 22, 23, 25, 26] 36 0
  0x1e9624be59dfde53602c2d3b7fe

def lemma38 : Fact Toured := .has [3, 12] (hasTour_of_numbers walk43 (by decide +kernel))

def walk44 : List Nat := unpack 42 [12, 13, 15, 16, 26, 27, 29, 30] 42 0
  0x7b269e96240c866f9bb2c2d3bec2616

def lemma39 : Fact Toured := .has [3, 14] (hasTour_of_numbers walk44 (by decide +kernel))

def walk45 : List Nat := unpack 48 [14, 15, 17, 18, 30, 31, 33, 34] 48 0
  0x1e96240c89a02c2d3e9f2d3e9f77e59ecefe

def lemma40 : Fact Toured := .has [3, 16] (hasTour_of_numbers walk45 (by decide +kernel))

def walk46 : List Nat := unpack 54 [16, 17, 19, 20, 34, 35, 37, 38] 54 0
  0x7b269ec9a7c98827d2680b0b4fa7cb4efbec2616

def lemma41 : Fact Toured := .has [3, 18] (hasTour_of_numbers walk46 (by decide +kernel))

def walk47 : List Nat := unpack 66 [20, 21, 23, 24, 42, 43, 45, 46] 66 0
  0x7b269ec9a7b010c86690c866f9bb2fe9f4fa76fcb3bec2616

def lemma42 : Fact Toured := .has [3, 22] (hasTour_of_numbers walk47 (by decide +kernel))

def facts : List (Fact Toured) := inAnyOrder [lemma1, lemma2, lemma3, lemma4, lemma5, lemma6,
    lemma7, lemma8, lemma9, lemma10, lemma11, lemma12, lemma13, lemma14, lemma15, lemma16, lemma17,
    lemma18, lemma19, lemma20, lemma21, lemma22, lemma23, lemma24, lemma25, lemma26, lemma27,
    lemma28, lemma29, lemma30, lemma31, lemma32, lemma33, lemma34, lemma35, lemma36, lemma37,
    lemma38, lemma39, lemma40, lemma41, lemma42]

def whole : Classification := ⟨[.letter 0, .letter 1], true, [[(.letter 0, ⟨1, 2⟩), (.letter 1, ⟨1,
    2⟩)], [(.letter 0, ⟨1, 0⟩)], [(.letter 0, ⟨2, 0⟩)], [(.letter 0, ⟨4, 0⟩)], [(.letter 1, ⟨4,
    0⟩)], [(.letter 0, ⟨3, 0⟩), (.letter 1, ⟨6, 0⟩)], [(.letter 0, ⟨3, 0⟩), (.letter 1, ⟨8, 0⟩)]],
    []⟩

theorem covered : Evidence.whole.check 2 Evidence.facts := (by decide +kernel)

end Evidence

theorem claim :
    ∀ M N : Nat, 1 ≤ M → M ≤ N →
    (HasTour (knight.on (box [M, N])) .cycle ↔
      ¬ ((M % 2 = 1 ∧ N % 2 = 1) ∨ M = 1 ∨ M = 2 ∨ M = 4 ∨ N = 4 ∨ (M = 3 ∧ N = 6) ∨
        (M = 3 ∧ N = 8))) :=
  fun M N hM hN => (Evidence.whole.sound _ Evidence.covered [M, N] rfl ⟨hM, hN, trivial⟩ id)

end Hamtour.RectanglesClosed
