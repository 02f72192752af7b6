import Hamtour.Board
import Hamtour.Edges
import Hamtour.Refutation
import Hamtour.Sizes.Axes
import Hamtour.Sizes.Coverage
import Hamtour.Sizes.Divisibility
import Hamtour.Sizes.Plan
import Hamtour.Sizes.Powers
import Hamtour.Sizes.Region
import Hamtour.Sizes.Tiles
import Hamtour.Sizes.Window
import Hamtour.Statement

/-! # The knight's paths

Written by scripts/make_theorems.py, from a certificate. -/

namespace Hamtour.RectanglesOpen

set_option maxRecDepth 100000

namespace Evidence

open Sizes

abbrev Toured := OnBox knight .path

def walk1 : List Nat := unpack 49 [5, 9, 13, 15, 34, 36, 40, 44] 49 6
  0x96285a9144cc06bfa450bbd429758432189a

def walk2 : List Nat := unpack 42 [4, 8, 11, 13, 29, 31, 34, 38] 42 0
  0x7508d622a11653d42b668fb14cebad3

def walk3 : List Nat := unpack 42 [5, 9, 13, 15, 27, 29, 33, 37] 42 0
  0xdeb230b0c4cfb142d61298a177a853

def walk4 : List Nat := unpack 36 [4, 8, 11, 13, 23, 25, 28, 32] 36 0
  0x2560fb142d6161899fa67fa853

def lemma1 : Fact Toured := .tiles [⟨7, 6⟩, ⟨7, 6⟩] [⟨[walk1], [[[35, 44, 1, 10]], [[6, 19, 7,
    18]]]⟩, ⟨[walk2], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk3], [[[28, 37, 1, 10]], [[6, 19, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk5 : List Nat := unpack 56 [6, 10, 15, 17, 39, 41, 46, 50] 56 7
  0x12c51450baeb422dc9a2451337dce8cd918432189a

def walk6 : List Nat := unpack 48 [6, 10, 15, 17, 31, 33, 38, 42] 48 0
  0x1d61bc4f9fa299d74887a81ad2bcd73ec5d3

def lemma2 : Fact Toured := .tiles [⟨7, 6⟩, ⟨8, 6⟩] [⟨[walk5], [[[40, 50, 1, 11]], [[7, 22, 7,
    18]]]⟩, ⟨[walk2], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk6], [[[33, 43, 0, 10]], [[7, 22, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk7 : List Nat := unpack 63 [7, 11, 17, 19, 44, 46, 52, 56] 63 8
  0x258a285d6b28b727e91450baef50a5d69144cd78432189a

def walk8 : List Nat := unpack 54 [7, 11, 17, 19, 35, 37, 43, 47] 54 0
  0xc2c3133cd888c3789f3ec5142a18a285d77a853

def lemma3 : Fact Toured := .tiles [⟨7, 6⟩, ⟨9, 6⟩] [⟨[walk7], [[[45, 56, 1, 12]], [[8, 25, 7,
    18]]]⟩, ⟨[walk2], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk8], [[[36, 47, 1, 12]], [[8, 25, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk9 : List Nat := unpack 70 [8, 12, 19, 21, 49, 51, 58, 62] 70 9
  0x4b1451450baebad67f2c377a575bced8a177a852eb678432189a

def walk10 : List Nat := unpack 60 [8, 12, 19, 21, 39, 41, 48, 52] 60 0
  0x173a0c50b586161899e7e8a299d75e6f09583cfd33ad9

def lemma4 : Fact Toured := .tiles [⟨7, 6⟩, ⟨10, 6⟩] [⟨[walk9], [[[50, 62, 1, 13]], [[9, 28, 7,
    18]]]⟩, ⟨[walk2], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk10], [[[40, 52, 1, 13]], [[9, 28, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk11 : List Nat := unpack 77 [9, 13, 21, 23, 54, 56, 64, 68] 77 10
  0x9628a285d75a10f5b2864513301e6bfa1b9d1945142ebad678432189a

def walk12 : List Nat := unpack 66 [9, 13, 21, 23, 43, 45, 53, 57] 66 0
  0xc3789f3cd821e83fa299d75d6861a579ae7e8628a175de53

def lemma5 : Fact Toured := .tiles [⟨7, 6⟩, ⟨11, 6⟩] [⟨[walk11], [[[55, 68, 1, 14]], [[10, 31, 7,
    18]]]⟩, ⟨[walk2], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk12], [[[44, 57, 1, 14]], [[10, 31, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk13 : List Nat := unpack 64 [6, 10, 15, 17, 47, 49, 54, 58] 64 4
  0x1774f44272fcb145142eba21ea14ba12c5135eb1acaf3799

def walk14 : List Nat := unpack 48 [4, 8, 11, 13, 35, 37, 40, 44] 48 0
  0x1142a585f8a675d6b44d7365ce8c9a3e822b

def lemma6 : Fact Toured := .tiles [⟨8, 6⟩, ⟨8, 6⟩] [⟨[walk13], [[[48, 58, 1, 11]], [[7, 22, 7,
    18]]]⟩, ⟨[walk14], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk6], [[[33, 43, 0, 10]], [[7, 22, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk15 : List Nat := unpack 72 [7, 11, 17, 19, 53, 55, 61, 65] 72 4
  0x1a193a85d65899d1628bc4d18be7e17e8ccdd0dce8cbe75d62b4f0

def lemma7 : Fact Toured := .tiles [⟨8, 6⟩, ⟨9, 6⟩] [⟨[walk15], [[[54, 65, 1, 12]], [[8, 25, 7,
    18]]]⟩, ⟨[walk14], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk8], [[[36, 47, 1, 12]], [[8, 25, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk16 : List Nat := unpack 80 [8, 12, 19, 21, 59, 61, 68, 72] 80 9
  0x1a1a188b9b2e7460ba12f2dfd14c1fac375f962840d17cd33e281d342d58

def lemma8 : Fact Toured := .tiles [⟨8, 6⟩, ⟨10, 6⟩] [⟨[walk16], [[[60, 72, 1, 13]], [[18, 39, 0,
    13]]]⟩, ⟨[walk14], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk10], [[[40, 52, 1, 13]], [[9, 28, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk17 : List Nat := unpack 88 [9, 13, 21, 23, 65, 67, 75, 79] 88 10
  0xd1af566e67cb14511aeb4f41007e951686d75dea14ba1ab3748a0ce87fe0ee61a

def lemma9 : Fact Toured := .tiles [⟨8, 6⟩, ⟨11, 6⟩] [⟨[walk17], [[[66, 79, 1, 14]], [[10, 31, 7,
    18]]]⟩, ⟨[walk14], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk12], [[[44, 57, 1, 14]], [[10, 31, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk18 : List Nat := unpack 81 [7, 11, 17, 19, 62, 64, 70, 74] 81 4
  0xf4c51432189a7cfa22864513479f2c533aeb4d61a1fe45142ebbd42974f0

def walk19 : List Nat := unpack 54 [4, 8, 11, 13, 41, 43, 46, 50] 54 0
  0x96579bcd73658a285d6b323434a1acaef50a5d3

def lemma10 : Fact Toured := .tiles [⟨9, 6⟩, ⟨9, 6⟩] [⟨[walk18], [[[63, 74, 1, 12]], [[16, 35, 0,
    13]]]⟩, ⟨[walk19], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk8], [[[36, 47, 1, 12]], [[8, 25, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk20 : List Nat := unpack 90 [8, 12, 19, 21, 69, 71, 78, 82] 90 9
  0x675af748a177a852e9e1ab1a152caf379d6f9b2c5145142ebaeb4c48a19144d1f10

def lemma11 : Fact Toured := .tiles [⟨9, 6⟩, ⟨10, 6⟩] [⟨[walk20], [[[70, 82, 1, 13]], [[18, 39, 0,
    13]]]⟩, ⟨[walk19], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk10], [[[40, 52, 1, 13]], [[9, 28, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk21 : List Nat := unpack 99 [9, 13, 21, 23, 76, 78, 86, 90] 99 10
  0x3dce9b14533aebad35848b33fbf97ba1b9d1945142ebad66f9946084b2bcde75f9144d1f10

def lemma12 : Fact Toured := .tiles [⟨9, 6⟩, ⟨11, 6⟩] [⟨[walk21], [[[77, 90, 1, 14]], [[20, 43, 0,
    13]]]⟩, ⟨[walk19], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk12], [[[44, 57, 1, 14]], [[10, 31, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk22 : List Nat := unpack 100 [8, 12, 19, 21, 79, 81, 88, 92] 100 52
  0x79f658a28a285d75d6845166be7cc8a4aeb6de1a595e6f3aebafa7bac25759945b9d0a675b

def walk23 : List Nat := unpack 60 [4, 8, 11, 13, 47, 49, 52, 56] 60 0
  0x21161ae8b73a144d83ecb1450bad3508d2caf379d7d3

def lemma13 : Fact Toured := .tiles [⟨10, 6⟩, ⟨10, 6⟩] [⟨[walk22], [[[80, 92, 1, 13]], [[9, 28, 7,
    18]]]⟩, ⟨[walk23], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk10], [[[40, 52, 1, 13]], [[9, 28, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk24 : List Nat := unpack 110 [9, 13, 21, 23, 87, 89, 97, 101] 110 21
  0x6b45b9d0a28a675d75b51451432189a679f658a28a175d69ade88a28b35f3e6452575b759184aeb586

def lemma14 : Fact Toured := .tiles [⟨10, 6⟩, ⟨11, 6⟩] [⟨[walk24], [[[88, 101, 1, 14]], [[10, 31, 7,
    18]]]⟩, ⟨[walk23], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk12], [[[44, 57, 1, 14]], [[10, 31, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk25 : List Nat := unpack 121 [9, 13, 21, 23, 98, 100, 108, 112] 121 10
  0x9145142ebaef50a5d35b28b7ccd262d2bad99658a28a175d69a9149144dd6cc584321aebafa7a451450c86269a

def walk26 : List Nat := unpack 66 [4, 8, 11, 13, 53, 55, 58, 62] 66 0
  0x447ca228643134d7ceeb2bbd429751668d773b2c533aeb4d3

def lemma15 : Fact Toured := .tiles [⟨11, 6⟩, ⟨11, 6⟩] [⟨[walk25], [[[99, 112, 1, 14]], [[9, 32, 6,
    19]]]⟩, ⟨[walk26], [[], [[4, 17, 6, 19]]]⟩, ⟨[walk12], [[[44, 57, 1, 14]], [[10, 31, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk27 : List Nat := unpack 84 [5, 9, 13, 15, 69, 71, 75, 79] 84 1
  0x2d16e74299d6d450c86269f7d0d0835f9658a16a451375b7a216162586be9a

def walk28 : List Nat := unpack 72 [4, 8, 11, 13, 59, 61, 64, 68] 72 0
  0x2586ba2dce851366cb1450bad30ee59dcd736511432189a68d22b

def lemma16 : Fact Toured := .tiles [⟨12, 6⟩, ⟨7, 6⟩] [⟨[walk27], [[[70, 79, 1, 10]], [[6, 19, 7,
    18]]]⟩, ⟨[walk28], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk3], [[[28, 37, 1, 10]], [[6, 19, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk29 : List Nat := unpack 96 [6, 10, 15, 17, 79, 81, 86, 90] 96 89
  0x1ccb16f9d625854a7910b5266f297bd992e89e86d35a1ea48ba08c843e7c853d0666df2c

def lemma17 : Fact Toured := .tiles [⟨12, 6⟩, ⟨8, 6⟩] [⟨[walk29], [[[80, 90, 1, 11]], [[14, 31, 0,
    13]]]⟩, ⟨[walk28], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk6], [[[33, 43, 0, 10]], [[7, 22, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk30 : List Nat := unpack 108 [7, 11, 17, 19, 89, 91, 97, 101] 108 11
  0x12ee9ac343cfd3248fa2c10a4fccd7b46b2ba54e5666eaf74d486e1835de9596d892cd0f44bc8b117

def lemma18 : Fact Toured := .tiles [⟨12, 6⟩, ⟨9, 6⟩] [⟨[walk30], [[[90, 101, 1, 12]], [[8, 25, 7,
    18]]]⟩, ⟨[walk28], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk8], [[[36, 47, 1, 12]], [[8, 25, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk31 : List Nat := unpack 120 [8, 12, 19, 21, 99, 101, 108, 112] 120 28
  0x10f41dac95a4bb9f02e6606248d8059dd19f53977a852e9a1a1aedcba9da622e65d16419bd4427d6789a68d785

def lemma19 : Fact Toured := .tiles [⟨12, 6⟩, ⟨10, 6⟩] [⟨[walk31], [[[100, 112, 1, 13]], [[9, 28, 7,
    18]]]⟩, ⟨[walk28], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk10], [[[40, 52, 1, 13]], [[9, 28, 7, 18]]]⟩,
    ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk32 : List Nat := unpack 132 [9, 13, 21, 23, 109, 111, 119, 123] 132 7
  0x565ca7a213c88190c861ee96b23d311686595875b0fd12db81ad64a26f5759b2e83519d3cf5803204cc0da8457acb0b419

def lemma20 : Fact Toured := .tiles [⟨12, 6⟩, ⟨11, 6⟩] [⟨[walk32], [[[110, 123, 1, 14]], [[10, 31,
    7, 18]]]⟩, ⟨[walk28], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk12], [[[44, 57, 1, 14]], [[10, 31, 7,
    18]]]⟩, ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk33 : List Nat := unpack 144 [10, 14, 23, 25, 119, 121, 130, 134] 144 143
  0x1f3f58d3d6fb15f9049da9284a5ea269af6f82746765d9818186608b32eb11484bf2daec09b21d975a1dc1a7e82988b997213450c9d4

def walk34 : List Nat := unpack 72 [10, 14, 23, 25, 47, 49, 58, 62] 72 0
  0x30d2bcd73cfb1450a8a299d75e6f09583cf3622358a285d77a853

def lemma21 : Fact Toured := .tiles [⟨12, 6⟩, ⟨12, 6⟩] [⟨[walk33], [[[120, 134, 1, 15]], [[22, 47,
    0, 13]]]⟩, ⟨[walk28], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk34], [[[48, 62, 1, 15]], [[11, 34, 7,
    18]]]⟩, ⟨[walk4], [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def lemma22 : Fact Toured := .divisibility [⟨1, 0⟩, ⟨2, 1⟩] 2 (by decide +kernel)

def senders : List Nat := [0, 1, 6]

def receivers : List Nat := [16]

def lemma23 : Fact Toured := .window [⟨2, 0⟩, ⟨8, 1⟩] 2 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .path none none [] [])
    (Numbering.ofEdges 16 (windowEdges 2 [⟨2, 0⟩, ⟨8, 1⟩] knight)) (.hall Evidence.senders
        Evidence.receivers) (by native_decide) :)

def walk35 : List Nat := unpack 12 [4, 5, 9] 4 10
  0xb

def walk36 : List Nat := unpack 1 [] 1 0
  0x0

def walk37 : List Nat := unpack 4 [1] 2 2
  0x0

def walk38 : List Nat := unpack 10 [1, 5, 7] 5 5
  0x15

def walk39 : List Nat := unpack 15 [1, 5, 7, 8, 10] 10 13
  0x1d47c7

def walk40 : List Nat := unpack 11 [5] 2 5
  0x0

def walk41 : List Nat := unpack 39 [1, 3, 5, 7, 32, 34, 35, 38] 39 36
  0xe6c3a1d083a1d0a2f28b3a9d4ea7

def lemma24 : Fact Toured := .glued [⟨18, 4⟩, ⟨3, 0⟩] (.cut 13 [([], [12, 0]), ([12, 2], [11, 1]),
    ([11, 1], [12, 1]), ([12, 1], [])] (.tile [walk41]) (.loop (.tile [walk35, walk36, walk37,
    walk38]) (.tile [walk39, walk36, walk37, walk40]))) (by native_decide)

def walk42 : List Nat := unpack 10 [3, 5, 9] 5 9
  0x41

def walk43 : List Nat := unpack 4 [3] 2 3
  0x0

def walk44 : List Nat := unpack 12 [3, 7, 8] 4 4
  0x7

def walk45 : List Nat := unpack 18 [5, 11, 13, 17] 7 15
  0x907

def walk46 : List Nat := unpack 17 [5, 7, 12] 8 4
  0x1e0

def walk47 : List Nat := unpack 39 [1, 4, 5, 7, 32, 34, 36, 38] 39 37
  0x3a1d0e86ba62bbd4ea7bd4ea790e

def lemma25 : Fact Toured := .glued [⟨19, 4⟩, ⟨3, 0⟩] (.cut 13 [([], [12, 1]), ([12, 1], [11, 1]),
    ([11, 1], [12, 2]), ([12, 0], [])] (.tile [walk47]) (.loop (.tile [walk42, walk43, walk36,
    walk44]) (.tile [walk45, walk43, walk36, walk46]))) (by native_decide)

def walk48 : List Nat := unpack 21 [1, 5, 7, 14, 16] 11 19
  0x947d5b

def walk49 : List Nat := unpack 17 [5, 10, 16] 7 4
  0xf

def lemma26 : Fact Toured := .glued [⟨20, 4⟩, ⟨3, 0⟩] (.cut 13 [([], [12, 1]), ([12, 1], [11, 1]),
    ([11, 1], [12, 2]), ([12, 0], [])] (.tile [walk47]) (.loop (.tile [walk42, walk43, walk36,
    walk44]) (.tile [walk48, walk43, walk36, walk49]))) (by native_decide)

def walk50 : List Nat := unpack 24 [1, 5, 7, 17, 19, 23] 12 21
  0xeb24ac3

def walk51 : List Nat := unpack 23 [5, 7, 18] 9 5
  0x5a0

def lemma27 : Fact Toured := .glued [⟨21, 4⟩, ⟨3, 0⟩] (.cut 13 [([], [12, 0]), ([12, 2], [11, 1]),
    ([11, 1], [12, 1]), ([12, 1], [])] (.tile [walk41]) (.loop (.tile [walk35, walk36, walk37,
    walk38]) (.tile [walk50, walk36, walk37, walk51]))) (by native_decide)

def walk52 : List Nat := unpack 12 [1, 5, 7] 12 10
  0x159d4

def walk53 : List Nat := unpack 16 [6, 7, 9] 4 0
  0xb

def walk54 : List Nat := unpack 15 [6, 7, 8] 4 1
  0x13

def walk55 : List Nat := unpack 14 [2, 9, 12] 4 2
  0x15

def walk56 : List Nat := unpack 13 [2, 7, 11] 4 3
  0x15

def lemma28 : Fact Toured := .tiles [⟨4, 0⟩, ⟨3, 4⟩] [⟨[walk52], [[], [[4, 11, 0, 9], [5, 10, 1, 8],
    [1, 8, 4, 13], [2, 7, 5, 12]]]⟩, ⟨[walk53, walk54, walk55, walk56], [[], [[6, 15, 0, 9], [7, 14,
    1, 8], [2, 11, 4, 13], [3, 10, 5, 12]]]⟩] (by native_decide)

def walk57 : List Nat := unpack 20 [3, 7, 9, 11, 13, 17] 20 1
  0xfc416f73f47c

def walk58 : List Nat := unpack 16 [6, 9, 10] 4 0
  0x15

def walk59 : List Nat := unpack 15 [6, 7, 9] 4 1
  0x15

def lemma29 : Fact Toured := .tiles [⟨4, 0⟩, ⟨5, 4⟩] [⟨[walk57], [[], [[8, 19, 0, 9], [9, 18, 1, 8],
    [3, 14, 4, 13], [4, 13, 5, 12]]]⟩, ⟨[walk58, walk59, walk55, walk56], [[], [[6, 15, 0, 9], [7,
    14, 1, 8], [2, 11, 4, 13], [3, 10, 5, 12]]]⟩] (by native_decide)

def walk60 : List Nat := unpack 24 [4, 8, 11, 13, 16, 20] 24 5
  0x4893de1494f7b62

def lemma30 : Fact Toured := .tiles [⟨4, 0⟩, ⟨6, 4⟩] [⟨[walk60], [[], [[10, 23, 0, 9], [11, 22, 1,
    8], [4, 17, 4, 13], [5, 16, 5, 12]]]⟩, ⟨[walk58, walk59, walk55, walk56], [[], [[6, 15, 0, 9],
    [7, 14, 1, 8], [2, 11, 4, 13], [3, 10, 5, 12]]]⟩] (by native_decide)

def walk61 : List Nat := unpack 32 [6, 10, 15, 17, 22, 26] 32 2
  0xa9c4ed2b4a0ad4487bee

def lemma31 : Fact Toured := .tiles [⟨4, 0⟩, ⟨8, 4⟩] [⟨[walk61], [[], [[14, 31, 0, 9], [15, 30, 1,
    8], [6, 23, 4, 13], [7, 22, 5, 12]]]⟩, ⟨[walk58, walk59, walk55, walk56], [[], [[6, 15, 0, 9],
    [7, 14, 1, 8], [2, 11, 4, 13], [3, 10, 5, 12]]]⟩] (by native_decide)

def walk62 : List Nat := unpack 20 [2, 6, 7, 9, 11, 13, 14] 20 3
  0x263885077b3d2e

def walk63 : List Nat := unpack 30 [4, 8, 11, 13, 17, 19, 22, 26] 30 0
  0x5634edd8335e7286ea53d3

def lemma32 : Fact Toured := .tiles [⟨5, 0⟩, ⟨4, 6⟩] [⟨[walk62], [[], [[2, 11, 6, 19]]]⟩, ⟨[walk63],
    [[], [[4, 17, 6, 19]]]⟩] (by native_decide)

def walk64 : List Nat := unpack 25 [3, 7, 9, 11, 14, 16, 18, 22] 25 4
  0xdd686847cc9fb9d19a

def lemma33 : Fact Toured := .tiles [⟨5, 0⟩, ⟨5, 6⟩] [⟨[walk64], [[], [[3, 14, 6, 19]]]⟩, ⟨[walk63],
    [[], [[4, 17, 6, 19]]]⟩] (by native_decide)

def walk65 : List Nat := unpack 30 [4, 8, 11, 13, 17, 19, 22, 26] 30 1
  0x613e6bc47dce8cf33e675a

def lemma34 : Fact Toured := .tiles [⟨5, 0⟩, ⟨6, 6⟩] [⟨[walk65], [[], [[4, 17, 6, 19]]]⟩, ⟨[walk63],
    [[], [[4, 17, 6, 19]]]⟩] (by native_decide)

def walk66 : List Nat := unpack 35 [5, 9, 13, 15, 20, 22, 26, 30] 35 6
  0x3ccdd8042c4af33ee50f4f0d58

def lemma35 : Fact Toured := .tiles [⟨5, 0⟩, ⟨7, 6⟩] [⟨[walk66], [[], [[5, 20, 6, 19]]]⟩, ⟨[walk63],
    [[], [[4, 17, 6, 19]]]⟩] (by native_decide)

def walk67 : List Nat := unpack 40 [6, 10, 15, 17, 23, 25, 30, 34] 40 7
  0x18587a850b99b0674b184af3b9bd58

def lemma36 : Fact Toured := .tiles [⟨5, 0⟩, ⟨8, 6⟩] [⟨[walk67], [[], [[6, 23, 6, 19]]]⟩, ⟨[walk63],
    [[], [[4, 17, 6, 19]]]⟩] (by native_decide)

def walk68 : List Nat := unpack 45 [7, 11, 17, 19, 26, 28, 34, 38] 45 4
  0xf11f0bf3287b517b831a189f99d74f4f0

def lemma37 : Fact Toured := .tiles [⟨5, 0⟩, ⟨9, 6⟩] [⟨[walk68], [[], [[7, 26, 6, 19]]]⟩, ⟨[walk63],
    [[], [[4, 17, 6, 19]]]⟩] (by native_decide)

def walk69 : List Nat := unpack 24 [2, 6, 7, 9, 15, 17, 18, 22] 24 4
  0x1a5281b33af759af9f

def lemma38 : Fact Toured := .tiles [⟨6, 0⟩, ⟨4, 6⟩] [⟨[walk69], [[], [[3, 10, 7, 18]]]⟩, ⟨[walk4],
    [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk70 : List Nat := unpack 30 [3, 7, 9, 11, 19, 21, 23, 27] 30 5
  0x4b9d19fc99a0586b42560f

def lemma39 : Fact Toured := .tiles [⟨6, 0⟩, ⟨5, 6⟩] [⟨[walk70], [[], [[4, 13, 7, 18]]]⟩, ⟨[walk4],
    [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk71 : List Nat := unpack 36 [4, 8, 11, 13, 23, 25, 28, 32] 36 6
  0x1d429e12b07d8a285d6b0b0c4cf

def lemma40 : Fact Toured := .tiles [⟨6, 0⟩, ⟨6, 6⟩] [⟨[walk71], [[], [[5, 16, 7, 18]]]⟩, ⟨[walk4],
    [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk72 : List Nat := unpack 42 [5, 9, 13, 15, 27, 29, 33, 37] 42 30
  0x3230b0c4cfb142d612b06cceb665ce8

def lemma41 : Fact Toured := .tiles [⟨6, 0⟩, ⟨7, 6⟩] [⟨[walk72], [[], [[6, 19, 7, 18]]]⟩, ⟨[walk4],
    [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk73 : List Nat := unpack 48 [6, 10, 15, 17, 31, 33, 38, 42] 48 15
  0x3095de53d21e82d2bcd73ec51450baeb586

def lemma42 : Fact Toured := .tiles [⟨6, 0⟩, ⟨8, 6⟩] [⟨[walk73], [[], [[7, 22, 7, 18]]]⟩, ⟨[walk4],
    [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def walk74 : List Nat := unpack 54 [7, 11, 17, 19, 35, 37, 43, 47] 54 2
  0x27cfb1450a881f628a175dea14f0c2c3133cd888

def lemma43 : Fact Toured := .tiles [⟨6, 0⟩, ⟨9, 6⟩] [⟨[walk74], [[], [[8, 25, 7, 18]]]⟩, ⟨[walk4],
    [[], [[5, 16, 7, 18]]]⟩] (by native_decide)

def lemma44 : Fact Toured := .has [1, 1] (hasTour_of_numbers walk36 (by native_decide))

def senders46 : List Nat := [0]

def receivers47 : List Nat := []

def lemma45 : Fact Toured := .lacks [2, 2] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    (knight.numbering (cube 2)) (.hall Evidence.senders46 Evidence.receivers47) (by native_decide)
        :)

def senders49 : List Nat := [1]

def receivers50 : List Nat := []

def lemma46 : Fact Toured := .lacks [2, 3] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    (knight.numbering (box [2, 3])) (.hall Evidence.senders49 Evidence.receivers50) (by
        native_decide) :)

def senders52 : List Nat := [0, 1, 2]

def receivers53 : List Nat := [8]

def lemma47 : Fact Toured := .lacks [2, 4] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    (knight.numbering (box [2, 4])) (.hall Evidence.senders52 Evidence.receivers53) (by
        native_decide) :)

def senders55 : List Nat := [0, 1, 3]

def receivers56 : List Nat := [10]

def lemma48 : Fact Toured := .lacks [2, 5] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    (knight.numbering (box [2, 5])) (.hall Evidence.senders55 Evidence.receivers56) (by
        native_decide) :)

def senders58 : List Nat := [0, 1, 4]

def receivers59 : List Nat := [12]

def lemma49 : Fact Toured := .lacks [2, 6] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    (knight.numbering (box [2, 6])) (.hall Evidence.senders58 Evidence.receivers59) (by
        native_decide) :)

def senders61 : List Nat := [0, 1, 5]

def receivers62 : List Nat := [14]

def lemma50 : Fact Toured := .lacks [2, 7] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    (knight.numbering (box [2, 7])) (.hall Evidence.senders61 Evidence.receivers62) (by
        native_decide) :)

def senders64 : List Nat := [4]

def receivers65 : List Nat := []

def lemma51 : Fact Toured := .lacks [3, 3] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    (knight.numbering (box [3, 3])) (.hall Evidence.senders64 Evidence.receivers65) (by
        native_decide) :)

def walk75 : List Nat := unpack 12 [2, 3, 5, 6, 7, 10] 12 4
  0xe482ee7

def lemma52 : Fact Toured := .has [3, 4] (hasTour_of_numbers walk75 (by native_decide))

def removed : List Nat := [1, 3, 7, 11, 13, 15]

def labels : List (Nat × Nat) := [(0, 1), (4, 2), (6, 3), (8, 4), (10, 5), (14, 6)]

def seeds : List Nat := [2, 0, 4, 6, 8, 10, 14]

def lemma53 : Fact Toured := .lacks [3, 5] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    (knight.numbering (box [3, 5])) (.separator Evidence.removed Evidence.labels Evidence.seeds) (by
        native_decide) :)

def removed72 : List Nat := [2, 3, 8, 9, 14, 15, 18]

def labels73 : List (Nat × Nat) := [(1, 1), (12, 1), (4, 2), (17, 2), (5, 3), (16, 3), (6, 4), (7,
    5), (10, 6), (11, 7)]

def seeds74 : List Nat := [0, 1, 4, 5, 6, 7, 10, 11]

def lemma54 : Fact Toured := .lacks [3, 6] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    (knight.numbering (box [3, 6])) (.separator Evidence.removed72 Evidence.labels73
        Evidence.seeds74) (by native_decide) :)

def walk76 : List Nat := unpack 21 [5, 6, 8, 9, 12, 13, 15, 16] 21 8
  0xb016169db37cb3b

def lemma55 : Fact Toured := .has [3, 7] (hasTour_of_numbers walk76 (by native_decide))

def walk77 : List Nat := unpack 24 [6, 7, 9, 10, 14, 15, 17, 18] 24 8
  0x4342064337cdd9613

def lemma56 : Fact Toured := .has [3, 8] (hasTour_of_numbers walk77 (by native_decide))

def walk78 : List Nat := unpack 27 [7, 8, 10, 11, 16, 19, 20] 27 10
  0x4d93350df1a8eb1bd8

def lemma57 : Fact Toured := .has [3, 9] (hasTour_of_numbers walk78 (by native_decide))

def walk79 : List Nat := unpack 30 [8, 9, 11, 12, 18, 19, 21, 22] 30 11
  0x40d69ec9a02c2d3e9f2d3b

def lemma58 : Fact Toured := .has [3, 10] (hasTour_of_numbers walk79 (by native_decide))

def walk80 : List Nat := unpack 33 [9, 10, 12, 13, 20, 21, 23, 24] 33 12
  0x21a10334864337cdd96fcb3b

def lemma59 : Fact Toured := .has [3, 11] (hasTour_of_numbers walk80 (by native_decide))

def walk81 : List Nat := unpack 36 [10, 11, 13, 14, 22, 23, 25, 26] 36 13
  0x1035a7b206690c866f9bb2d90d3

def lemma60 : Fact Toured := .has [3, 12] (hasTour_of_numbers walk81 (by native_decide))

def walk82 : List Nat := unpack 39 [11, 12, 14, 15, 24, 27, 28] 39 14
  0xedaefd3dcf543a2393e66a319a

def lemma61 : Fact Toured := .has [3, 13] (hasTour_of_numbers walk82 (by native_decide))

def walk83 : List Nat := unpack 42 [12, 13, 15, 16, 26, 27, 29, 30] 42 14
  0x40c8644d016169f4f969f4fbb419b3b

def lemma62 : Fact Toured := .has [3, 14] (hasTour_of_numbers walk83 (by native_decide))

def walk84 : List Nat := unpack 45 [13, 14, 16, 17, 28, 29, 31, 32] 45 16
  0x21a1032191340585a7d3e5a7d3eefcb3b

def lemma63 : Fact Toured := .has [3, 15] (hasTour_of_numbers walk84 (by native_decide))

def walk85 : List Nat := unpack 48 [14, 15, 17, 18, 30, 31, 33, 34] 48 17
  0x1035a7b2064322680b0b4fa7cb4fa7dd90d3

def lemma64 : Fact Toured := .has [3, 16] (hasTour_of_numbers walk85 (by native_decide))

def walk86 : List Nat := unpack 51 [15, 16, 18, 19, 32, 33, 35, 36] 51 18
  0x813e80864334864337cdd97f4fa76fcc84d3b

def lemma65 : Fact Toured := .has [3, 17] (hasTour_of_numbers walk86 (by native_decide))

def removed87 : List Nat := [5, 6, 9, 10, 16]

def labels88 : List (Nat × Nat) := [(0, 1), (2, 2), (4, 2), (11, 2), (13, 2), (3, 3), (12, 4), (15,
    5)]

def seeds89 : List Nat := [1, 0, 2, 3, 12, 15]

def lemma66 : Fact Toured := .lacks [4, 4] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    (knight.numbering (box [4, 4])) (.separator Evidence.removed87 Evidence.labels88
        Evidence.seeds89) (by native_decide) :)

def facts : List (Fact Toured) := inAnyOrder [lemma1, lemma2, lemma3, lemma4, lemma5, lemma6,
    lemma7, lemma8, lemma9, lemma10, lemma11, lemma12, lemma13, lemma14, lemma15, lemma16, lemma17,
    lemma18, lemma19, lemma20, lemma21, lemma22, lemma23, lemma24, lemma25, lemma26, lemma27,
    lemma28, lemma29, lemma30, lemma31, lemma32, lemma33, lemma34, lemma35, lemma36, lemma37,
    lemma38, lemma39, lemma40, lemma41, lemma42, lemma43, lemma44, lemma45, lemma46, lemma47,
    lemma48, lemma49, lemma50, lemma51, lemma52, lemma53, lemma54, lemma55, lemma56, lemma57,
    lemma58, lemma59, lemma60, lemma61, lemma62, lemma63, lemma64, lemma65, lemma66]

def whole : Classification := ⟨[.letter 0, .letter 1], true, [[(.letter 0, ⟨1, 0⟩), (.letter 1, ⟨3,
    1⟩)], [(.letter 0, ⟨2, 0⟩)], [(.letter 1, ⟨2, 0⟩)], [(.letter 0, ⟨3, 0⟩), (.letter 1, ⟨3, 0⟩)],
    [(.letter 0, ⟨3, 0⟩), (.letter 1, ⟨5, 0⟩)], [(.letter 0, ⟨3, 0⟩), (.letter 1, ⟨6, 0⟩)],
    [(.letter 0, ⟨4, 0⟩), (.letter 1, ⟨4, 0⟩)]], []⟩

theorem covered : Evidence.whole.check 2 Evidence.facts := (by native_decide)

end Evidence

theorem claim :
    ∀ M N : Nat, 1 ≤ M → M ≤ N →
    (HasTour (knight.on (box [M, N])) .path ↔
      ¬ ((M = 1 ∧ 3 ≤ N) ∨ M = 2 ∨ N = 2 ∨ (M = 3 ∧ N = 3) ∨ (M = 3 ∧ N = 5) ∨
        (M = 3 ∧ N = 6) ∨ (M = 4 ∧ N = 4))) :=
  fun M N hM hN => (Evidence.whole.sound _ Evidence.covered [M, N] rfl ⟨hM, hN, trivial⟩ id)

end Hamtour.RectanglesOpen
