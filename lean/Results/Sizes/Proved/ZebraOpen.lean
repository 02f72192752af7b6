import Hamtour.Board
import Hamtour.Bounds.Optimum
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

/-! # The zebra's paths

Written by scripts/make_theorems.py, from a certificate. -/

namespace Hamtour.ZebraOpen

set_option maxRecDepth 100000

namespace Evidence

open Sizes

abbrev Toured := OnBox (leaper 2 3) .path

def walk1 : List Nat := unpack 100 [17, 23, 28, 32, 68, 72, 77, 83] 100 11
  0xbac28b0c3175f3cd187bdd6161899fae50a79f30cb9e7450618ba829ea1445197b5a1bc4f9

def walk2 : List Nat := unpack 100 [17, 23, 28, 32, 68, 72, 77, 83] 100 0
  0x1d6161899fae50a79f30c5d7cf097915ac0c5e515e79aeb9a2ceb0afaf9e745061833cd187b

def lemma1 : Fact Toured := .tiles [⟨10, 10⟩, ⟨10, 10⟩] [⟨[walk1], [[[70, 93, 2, 25]], [[9, 37, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk2], [[[70, 93, 2, 25]], [[9, 37, 22, 50]]]⟩,
    ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk3 : List Nat := unpack 110 [19, 25, 31, 35, 75, 79, 85, 91] 110 21
  0x1869105869853cf75d610d07d8be7467d410a22ea62ea184314f7bac25e4414f79eeba62880d33679a

def walk4 : List Nat := unpack 110 [19, 25, 31, 35, 75, 79, 85, 91] 110 0
  0x7584bc8829ef3dd74c5101a65cb3cd75f3a0fb1415e5f34f9a2830cb9e5face881aefe59eb0c218a7b

def lemma2 : Fact Toured := .tiles [⟨10, 10⟩, ⟨11, 10⟩] [⟨[walk3], [[[77, 102, 2, 27]], [[10, 41,
    22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk4], [[[77, 102, 2, 27]], [[10, 41, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk5 : List Nat := unpack 120 [21, 27, 34, 38, 82, 86, 93, 99] 120 90
  0x2830c058c27868cfb2228451675df6b2ddf78694d29e7b2efd82035d1027dfcb2f3e79a30d7e50c1865cf2829

def walk6 : List Nat := unpack 120 [21, 27, 34, 38, 82, 86, 93, 99] 60 0
  0x2bdf75d314459f908228b3aee981034d9867dfcb2679

def walk7 : List Nat := unpack 119 [21, 27, 34, 38, 81, 85, 92, 98] 60 1
  0x65cf2fd674409f7f2cbca294bbf6080836679a3cd141

def lemma3 : Fact Toured := .tiles [⟨10, 10⟩, ⟨12, 10⟩] [⟨[walk5], [[[88, 109, 6, 27], [84, 111, 2,
    29]], [[11, 45, 22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk6, walk7], [[[86, 113, 0,
    27], [84, 111, 2, 29]], [[11, 45, 22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by
    native_decide)

def walk8 : List Nat := unpack 130 [23, 29, 37, 41, 89, 93, 101, 107] 130 25
  0x778536729e809f28a33ed082534d19f5b2ee9853cf75d61bba4419fb04288ae9b32c9f7deb0c181ac88b3d6184515e79a

def walk9 : List Nat := unpack 130 [23, 29, 37, 41, 89, 93, 101, 107] 130 0
  0x97bcf75d314459eb0c3d64cd360821efac216b7748c218451675dd30a79eebad29a0c1027dfd32e88b3ba444fbc32e79

def lemma4 : Fact Toured := .tiles [⟨10, 10⟩, ⟨13, 10⟩] [⟨[walk8], [[[91, 120, 2, 31]], [[12, 49,
    22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk9], [[[91, 120, 2, 31]], [[12, 49, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk10 : List Nat := unpack 140 [25, 31, 40, 44, 96, 100, 109, 115] 140 67
  0x34cf774f593345061973ca0853cf9f6087ae98c37dc97859c8882e68b322b997031335f9466bbb32cbe79a30d7deb0c1827de145

def walk11 : List Nat := unpack 140 [25, 31, 40, 44, 96, 100, 109, 115] 140 0
  0x161833c2ba7ac99a2830cb9e50429e7fae6194519f6843d61bde44593ef0a2c30c5d7cf3461eb4af35dd36650a741f28cf3597efb

def lemma5 : Fact Toured := .tiles [⟨10, 10⟩, ⟨14, 10⟩] [⟨[walk10], [[[98, 129, 2, 33]], [[13, 53,
    22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk11], [[[98, 129, 2, 33]], [[13, 53, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk12 : List Nat := unpack 150 [27, 33, 43, 47, 103, 107, 117, 123] 150 137
  0xa30cf58610c53d7345061973ce8a0c29e1843cd78616750a228b0c31734f5088a0a4c593ee9b32853a461bbbabed0de2234aebcee79d745

def walk13 : List Nat := unpack 150 [27, 33, 43, 47, 103, 107, 117, 123] 150 0
  0x5862ea2d9e68c3e75053d429e12b079f9d82282bcf35d73457d7cf0a0fb17ce8ca144695e6be629eb9a2830cb9e74519e79dcf0853cf987b

def lemma6 : Fact Toured := .tiles [⟨10, 10⟩, ⟨15, 10⟩] [⟨[walk12], [[[105, 138, 2, 35]], [[14, 57,
    22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk13], [[[105, 138, 2, 35]], [[14, 57, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk14 : List Nat := unpack 160 [29, 35, 46, 50, 110, 114, 125, 131] 160 17
  0x61a4614f3d7d12efe59e10cb9d06267ebcb58617d7da186f4c593e6cce9ea111430a82184515e79aeb9e68a0c32e79d142061ef48a0aebceba2bcc1

def walk15 : List Nat := unpack 160 [29, 35, 46, 50, 110, 114, 125, 131] 160 0
  0x12282baf3cee79d7f3a3040f3ec11450a79f30d220bfa8216b094d74c29e7baeb0c28b0c3174c53cf5e51418606f2de72d6108d2bcd77f4cf3461e7b

def lemma7 : Fact Toured := .tiles [⟨10, 10⟩, ⟨16, 10⟩] [⟨[walk14], [[[112, 147, 2, 37]], [[15, 61,
    22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk15], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk16 : List Nat := unpack 170 [31, 37, 49, 53, 117, 121, 133, 139] 170 50
  0x586189ae7d8a187908412b069a0fb043d74c5185869a33eba79eebac3086115ef5830d220c2c35d10b0699b28be79f6b9ef5860ca284531775d30674b58459e

def walk17 : List Nat := unpack 170 [31, 37, 49, 53, 117, 121, 133, 139] 170 0
  0xc2fca2f9e68c35e12b069a0fb043d74c5185d4f794505269a33eba79eebac35861e53de183030d2d65bc4fbf965a579aea1973afb430b2bcf35d73ec10b079

def lemma8 : Fact Toured := .tiles [⟨10, 10⟩, ⟨17, 10⟩] [⟨[walk16], [[[121, 158, 0, 37]], [[16, 65,
    22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk17], [[[121, 158, 0, 37]], [[16, 65, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk18 : List Nat := unpack 180 [33, 39, 52, 56, 124, 128, 141, 147] 180 127
  0x16184515e79aeb9e7e89e1973f2cf9e68c3094d75d6841858627e98a0aebcf3796f5ae6034d99451429e7cfef2c29b0430b7d794519e74c29e7bceb3a20cfb2f5860ce9

def walk19 : List Nat := unpack 180 [33, 39, 52, 56, 124, 128, 141, 147] 180 0
  0x2034d9965d2cf586114579eebbae9a33eba79eebac37884af35cf7ec10f5d318610cb9d74f79450c2dfd1640d3218620bae7d8204f9efe5865cff12ef0a7997287bcd1

def lemma9 : Fact Toured := .tiles [⟨10, 10⟩, ⟨18, 10⟩] [⟨[walk18], [[[126, 165, 2, 41]], [[17, 69,
    22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk19], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk20 : List Nat := unpack 190 [35, 41, 55, 59, 131, 135, 149, 155] 190 77
  0x732bad730ca28cfb43082535d79ac33d6184515e79aebf8a1679a3097300f3065cf30f7ac3175991843cf5b3c2810cb9d75d3d651430bb9d2228a0a7ba5acb0d29af3ae9853cf7

def walk21 : List Nat := unpack 190 [35, 41, 55, 59, 131, 135, 149, 155] 190 0
  0x5860cd09583cf94519f686104a6baf35867ac30b7cfd145050618b98a144517d79e6b2f08b0c4cf34d9943ca79eebac30deb5cc99f748230c21e7c85acb9a65ce8cfa8a28616fb

def lemma10 : Fact Toured := .tiles [⟨10, 10⟩, ⟨19, 10⟩] [⟨[walk20], [[[133, 174, 2, 43]], [[18, 73,
    22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk21], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk22 : List Nat := unpack 132 [21, 27, 34, 38, 94, 98, 105, 111] 132 61
  0x1eccb3aca8b7ddd7bae9ac359de4d784574882585b30cb03b8679a7efca22ebcb4bdf4565acefbdd641d7d7970c9aebd2f5

def walk23 : List Nat := unpack 110 [17, 23, 28, 32, 78, 82, 87, 93] 110 0
  0x5dd153c30679d34188aea19a1045d5e68fb328595e5cf3a28cba2a114d79e10c228af3d67454bca62b

def lemma11 : Fact Toured := .tiles [⟨11, 10⟩, ⟨12, 10⟩] [⟨[walk22], [[[98, 125, 0, 27], [96, 123,
    2, 29]], [[9, 47, 20, 52]]]⟩, ⟨[walk23], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk6, walk7], [[[86, 113,
    0, 27], [84, 111, 2, 29]], [[11, 45, 22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by
    native_decide)

def walk24 : List Nat := unpack 143 [23, 29, 37, 41, 102, 106, 114, 120] 143 10
  0x1d75eeba0b2e60ba9a5a104b0af4f5945f3ccbaf7dd07d79704efca0a1a30f5a5efb4f75140689eb2bad2f69e7a214594b47cb940c3

def lemma12 : Fact Toured := .tiles [⟨11, 10⟩, ⟨13, 10⟩] [⟨[walk24], [[[104, 133, 2, 31]], [[10, 51,
    20, 52]]]⟩, ⟨[walk23], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk9], [[[91, 120, 2, 31]], [[12, 49, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk25 : List Nat := unpack 154 [25, 31, 40, 44, 110, 114, 123, 129] 154 69
  0x45167ac30c4d75f3aef860ce86a44cd7e511445d7418628a2fae7dd30a62e52e74b422d61af3425861e7aca0af26b9a6ea033651467da7a8504

def lemma13 : Fact Toured := .tiles [⟨11, 10⟩, ⟨14, 10⟩] [⟨[walk25], [[[112, 143, 2, 33]], [[11, 55,
    20, 52]]]⟩, ⟨[walk23], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk11], [[[98, 129, 2, 33]], [[13, 53, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk26 : List Nat := unpack 165 [27, 33, 43, 47, 118, 122, 132, 138] 165 156
  0xb0c3d445d7f78531b3a043175f3cf98b5d4b2628a2fae7dd34252f2988b9a2830cb067d853f6845a57abaf3ae8a14ea1533cebaeb4f5dd1594108b2bddd

def lemma14 : Fact Toured := .tiles [⟨11, 10⟩, ⟨15, 10⟩] [⟨[walk26], [[[120, 153, 2, 35]], [[12, 59,
    20, 52]]]⟩, ⟨[walk23], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk13], [[[105, 138, 2, 35]], [[14, 57, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk27 : List Nat := unpack 176 [29, 35, 46, 50, 126, 130, 141, 147] 176 64
  0x1175e5cc2145796fabaeba285133f28b3d674d7d73aeb6f74658a28a189aebef9d773a587baeb082116534a8a267d99d3d42bc5d450899e75d758220af3dd459f34d

def lemma15 : Fact Toured := .tiles [⟨11, 10⟩, ⟨16, 10⟩] [⟨[walk27], [[[128, 163, 2, 37]], [[13, 63,
    20, 52]]]⟩, ⟨[walk23], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk15], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk28 : List Nat := unpack 187 [31, 37, 49, 53, 134, 138, 150, 156] 187 84
  0x165bbaf7465822854cf3ed086114595e79a30d75d79eebac22d61aebebc19d19e75d7bae828b2e7d0f4af450a22ea62eeba60ce968415d2208685a57587e95e51443d6514454

def lemma16 : Fact Toured := .tiles [⟨11, 10⟩, ⟨17, 10⟩] [⟨[walk28], [[[138, 175, 0, 37]], [[14, 67,
    20, 52]]]⟩, ⟨[walk23], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk17], [[[121, 158, 0, 37]], [[16, 65, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk29 : List Nat := unpack 198 [33, 39, 52, 56, 142, 146, 159, 165] 198 1
  0x4b043d751450c2d0a2bafaf2e622899a68a0c51459eb0c3135d7cf3f628626be7dfb1451334d36651450a22cae8cf3aebae887a8a2857cebac280d7e511451106bf977b3ee99604cd141

def lemma17 : Fact Toured := .tiles [⟨11, 10⟩, ⟨18, 10⟩] [⟨[walk29], [[[144, 183, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk23], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk19], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk30 : List Nat := unpack 209 [35, 41, 55, 59, 150, 154, 168, 174] 209 96
  0xb2bcebb9e75d74569e7ba8a03e57e14c51165a575d68410c22faebe8ad2e75d1945142ebad08b7d5d75d6088b778502184516579e68c35f7ecca2854cf3a2baf3aeba28cfb4f7596cfbc28aebaf7

def lemma18 : Fact Toured := .tiles [⟨11, 10⟩, ⟨19, 10⟩] [⟨[walk30], [[[152, 193, 2, 43]], [[16, 75,
    20, 52]]]⟩, ⟨[walk23], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk21], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk31 : List Nat := unpack 156 [23, 29, 37, 41, 115, 119, 127, 133] 156 77
  0x104d396575a686177ae8210cfbba614165e1175efb0c45aea6961e5ee8b30fbf75116650a2f66eb943da634d5d3430a6b9f758222cf594b2f3c34

def walk32 : List Nat := unpack 120 [17, 23, 28, 32, 88, 92, 97, 103] 60 0
  0x1704618bae6cb9e745197451f3c198b0a2eeb830f99d3

def walk33 : List Nat := unpack 119 [17, 23, 28, 32, 87, 91, 96, 102] 60 1
  0x628be62cbca2a79d650c3da62ef14451f75027443cf9

def lemma19 : Fact Toured := .tiles [⟨12, 10⟩, ⟨13, 10⟩] [⟨[walk31], [[[117, 146, 2, 31]], [[23, 64,
    30, 62], [10, 51, 20, 52]]]⟩, ⟨[walk32, walk33], [[], [[17, 49, 30, 62], [7, 39, 20, 52]]]⟩,
    ⟨[walk9], [[[91, 120, 2, 31]], [[12, 49, 22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by
    native_decide)

def walk34 : List Nat := unpack 168 [25, 31, 40, 44, 124, 128, 137, 143] 168 96
  0x14e5e785375c107dfb28cba82869fbe8ceb044517cc597b5a185ded3186babcc3aefb982bad099e650a0bae65993467d5947cf043d751450f651822eb4b0a

def lemma20 : Fact Toured := .tiles [⟨12, 10⟩, ⟨14, 10⟩] [⟨[walk34], [[[126, 157, 2, 33]], [[25, 69,
    30, 62], [11, 55, 20, 52]]]⟩, ⟨[walk32, walk33], [[], [[17, 49, 30, 62], [7, 39, 20, 52]]]⟩,
    ⟨[walk11], [[[98, 129, 2, 33]], [[13, 53, 22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by
    native_decide)

def walk35 : List Nat := unpack 180 [27, 33, 43, 47, 133, 137, 147, 153] 180 88
  0x6268cfabacb14579e18515f854d734cf9a987bcc6a68614f394569107fa3eea2280c451e7cf0663430f3d750c29ac2cb822b9aee6f5c099e60c29f72f51034f9862cbc

def lemma21 : Fact Toured := .tiles [⟨12, 10⟩, ⟨15, 10⟩] [⟨[walk35], [[[135, 168, 2, 35]], [[27, 74,
    30, 62], [12, 59, 20, 52]]]⟩, ⟨[walk32, walk33], [[], [[17, 49, 30, 62], [7, 39, 20, 52]]]⟩,
    ⟨[walk13], [[[105, 138, 2, 35]], [[14, 57, 22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by
    native_decide)

def walk36 : List Nat := unpack 192 [29, 35, 46, 50, 142, 146, 157, 163] 192 9
  0x817aeac31331aeaeba614d6104f3bea12545ccc167aca5dcb316145d79eb61e8cc105d7cef9cf4f50428bbf3c51450c2fd28ac2bebcb0659146f502f08babd434f9e619a67d4458

def lemma22 : Fact Toured := .tiles [⟨12, 10⟩, ⟨16, 10⟩] [⟨[walk36], [[[144, 179, 2, 37]], [[29, 79,
    30, 62], [13, 63, 20, 52]]]⟩, ⟨[walk32, walk33], [[], [[17, 49, 30, 62], [7, 39, 20, 52]]]⟩,
    ⟨[walk15], [[[112, 147, 2, 37]], [[15, 61, 22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by
    native_decide)

def walk37 : List Nat := unpack 204 [31, 37, 49, 53, 151, 155, 167, 173] 204 17
  0xc3137a614145979e98595d69a901d7deba2285ccd33cc1e8115eccf3a287f228d78433de7ae9a9d3c35d4c4b514b2faf2c083f6e19bd14291879982ebdf4d1860c3efdf143d1430d2c28bf4b

def lemma23 : Fact Toured := .tiles [⟨12, 10⟩, ⟨17, 10⟩] [⟨[walk37], [[[153, 190, 2, 39]], [[31, 84,
    30, 62], [14, 67, 20, 52]]]⟩, ⟨[walk32, walk33], [[], [[17, 49, 30, 62], [7, 39, 20, 52]]]⟩,
    ⟨[walk17], [[[121, 158, 0, 37]], [[16, 65, 22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by
    native_decide)

def walk38 : List Nat := unpack 216 [33, 39, 52, 56, 160, 164, 177, 183] 216 198
  0x1efa28ca1ea15105d7aeb345d5a7ae8a228d7e7833a614165a784177a74c534c9a30d784f3bc8f82135d2f50429a67997588b5d4d3ca2b2e619b6408baf7850cbefcf0c198883cfd630a7fd596288a79cf

def lemma24 : Fact Toured := .tiles [⟨12, 10⟩, ⟨18, 10⟩] [⟨[walk38], [[[162, 201, 2, 41]], [[33, 89,
    30, 62], [15, 71, 20, 52]]]⟩, ⟨[walk32, walk33], [[], [[17, 49, 30, 62], [7, 39, 20, 52]]]⟩,
    ⟨[walk19], [[[127, 166, 3, 42]], [[17, 69, 22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by
    native_decide)

def walk39 : List Nat := unpack 228 [35, 41, 55, 59, 169, 173, 187, 193] 228 12
  0x1ebac6a44517ccdb14cfbaeba08d33eeb057960ce94565cc31451733cca061f7cfb28c9e8a221eb29637cf75d430baeb2bad0666bf3c10f5d430a0a78a774b4f4422d75618a6baebdf4511f143102f0baf603cfd2f0

def lemma25 : Fact Toured := .tiles [⟨12, 10⟩, ⟨19, 10⟩] [⟨[walk39], [[[171, 212, 2, 43]], [[35, 94,
    30, 62], [16, 75, 20, 52]]]⟩, ⟨[walk32, walk33], [[], [[17, 49, 30, 62], [7, 39, 20, 52]]]⟩,
    ⟨[walk21], [[[133, 174, 2, 43]], [[18, 73, 22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by
    native_decide)

def walk40 : List Nat := unpack 182 [25, 31, 40, 44, 138, 142, 151, 157] 182 1
  0x2786145979ef3056970a1dcf34cf36688153ea69eb268f9e64d3f973323167afb833cca08c11f3ce51062ebcb043d750c29ac2fd0428f997443aefd104fdc18b3c2c2ef9

def walk41 : List Nat := unpack 130 [17, 23, 28, 32, 98, 102, 107, 113] 130 0
  0x5d58634f3a851f73ce8a32e887af21dde0cc15d730c5d798315ebaf28a9a75d430f7982bac28af3d653d00eee519674d3

def lemma26 : Fact Toured := .tiles [⟨13, 10⟩, ⟨14, 10⟩] [⟨[walk40], [[[140, 171, 2, 33]], [[11, 55,
    20, 52]]]⟩, ⟨[walk41], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk11], [[[98, 129, 2, 33]], [[13, 53, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk42 : List Nat := unpack 195 [27, 33, 43, 47, 148, 152, 162, 168] 195 184
  0x17443e62eb98674f0c252ee42e6bce799444f57582bcb021ae74105dc175cf30c5e15a1fa28187ccf29618c35d7947dcf3a28cb268c3debab1833cf960cf086147cc0c35e74d0c3bae

def lemma27 : Fact Toured := .tiles [⟨13, 10⟩, ⟨15, 10⟩] [⟨[walk42], [[[150, 183, 2, 35]], [[12, 59,
    20, 52]]]⟩, ⟨[walk41], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk13], [[[105, 138, 2, 35]], [[14, 57, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk43 : List Nat := unpack 208 [29, 35, 46, 50, 158, 162, 173, 179] 208 19
  0x114c17df50ca167841661982ebdf30619f7dcf28b228f3e74f0bbc1910fbe6cb17453d70c1186fd1430f2a73d00c517b7861297cdcd79605c8584fa8a5dc33e69618826f5d10a328a7ae9eb9760a

def lemma28 : Fact Toured := .tiles [⟨13, 10⟩, ⟨16, 10⟩] [⟨[walk43], [[[160, 195, 2, 37]], [[13, 63,
    20, 52]]]⟩, ⟨[walk41], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk15], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk44 : List Nat := unpack 221 [31, 37, 49, 53, 168, 172, 184, 190] 221 18
  0x161585785ccdfb619f75846bbbc3021a77464fc443cf9a253ee59d08bef08a0bbc20837e8187e8de97a8230629bef4651823cd820c19635e7915ad58d75c33cd33cfb28a1dcf283268f3cc32cc304d75cfbd3

def lemma29 : Fact Toured := .tiles [⟨13, 10⟩, ⟨17, 10⟩] [⟨[walk44], [[[170, 207, 2, 39]], [[14, 67,
    20, 52]]]⟩, ⟨[walk41], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk17], [[[121, 158, 0, 37]], [[16, 65, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk45 : List Nat := unpack 234 [33, 39, 52, 56, 178, 182, 195, 201] 234 181
  0x5de28a1a334175eb30cd28cf35e77910ebeb9f2c443b2e08cae84cca3042595e75d74a6264b5d4d3033ca32ca10cd4de233ba61ed3586bef5d02f3c3442cb0a28d3731167afbda6228bef7069f7cf9e619f40bcb9f70d79

def lemma30 : Fact Toured := .tiles [⟨13, 10⟩, ⟨18, 10⟩] [⟨[walk45], [[[180, 219, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk41], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk19], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk46 : List Nat := unpack 247 [35, 41, 55, 59, 188, 192, 206, 212] 247 26
  0xa286145ee859eb29a58d33ce861fa577eeb960f6451f34e59b143d347cf328a1e7ae8179e1869e73cf7982b0af0993e609f514b3ef4d3d74430629bf410f60cae8ceba614d695b11453764dfab4c61a6f982bd3fd1033d3cb0af9b02

def lemma31 : Fact Toured := .tiles [⟨13, 10⟩, ⟨19, 10⟩] [⟨[walk46], [[[190, 231, 2, 43]], [[16, 75,
    20, 52]]]⟩, ⟨[walk41], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk21], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk47 : List Nat := unpack 196 [25, 31, 40, 44, 152, 156, 165, 171] 196 26
  0x8c82c35ae41186b2b054b29635cfb4c6b2bafe0d730a786145851f39628c2595e4d3e7dc25ce962c30669ae6c12679d74d19f4bdcf3a28cfb4d61a586167a7857775d3cf0c2c30f4f0

def walk48 : List Nat := unpack 140 [17, 23, 28, 32, 108, 112, 117, 123] 140 0
  0x170461af09653d750a32e19d0c35e72c515e78433e79aeb9a2eebea28cf3a68c9867ef84afb1614d616190c3dac083e7d13d79453

def lemma32 : Fact Toured := .tiles [⟨14, 10⟩, ⟨14, 10⟩] [⟨[walk47], [[[154, 185, 2, 33]], [[11, 55,
    20, 52]]]⟩, ⟨[walk48], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk11], [[[98, 129, 2, 33]], [[13, 53, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk49 : List Nat := unpack 210 [27, 33, 43, 47, 163, 167, 177, 183] 210 103
  0x77cd9628a286114579e67c5110f9946f5d7baea286289867ce58a30cf5e51f75850d73a582b4e41186b9aeb9e6194505615e78433eb9d74f50a29eb860c5861e7a7a0777884af3aee79d7456866a6

def lemma33 : Fact Toured := .tiles [⟨14, 10⟩, ⟨15, 10⟩] [⟨[walk49], [[[165, 198, 2, 35]], [[12, 59,
    20, 52]]]⟩, ⟨[walk48], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk13], [[[105, 138, 2, 35]], [[14, 57, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk50 : List Nat := unpack 224 [29, 35, 46, 50, 174, 178, 189, 195] 224 111
  0x30c29f7dcf3a2840bf3cc11b14141862679fa28615143134f98651833cfdf3c3022c3cf6b08a7d73aebec1430d735d73cd981584fab05f3775d3cf4cde9bd79d74579820ce9e1ae08c37eb9d3d42a28628be79a

def lemma34 : Fact Toured := .tiles [⟨14, 10⟩, ⟨16, 10⟩] [⟨[walk50], [[[176, 211, 2, 37]], [[13, 63,
    20, 52]]]⟩, ⟨[walk48], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk15], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk51 : List Nat := unpack 238 [31, 37, 49, 53, 185, 189, 201, 207] 238 208
  0x7bdae65044de67df4651418a2861ea1ed0430b3c35e642ef0d735cfbe8a21eb28a2208b0b3cc328a0aeb0979b040c69de4fd60bef5c32d61899f228510f3f7a7867af3cb18413eaf30cf3ee14822097c51430b21f3779943de

def lemma35 : Fact Toured := .tiles [⟨14, 10⟩, ⟨17, 10⟩] [⟨[walk51], [[[189, 226, 0, 37]], [[14, 67,
    20, 52]]]⟩, ⟨[walk48], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk17], [[[121, 158, 0, 37]], [[16, 65, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk52 : List Nat := unpack 252 [33, 39, 52, 56, 196, 200, 213, 219] 252 124
  0x1e7d5d75fce8cfa8a282bc9faeb208c30a2c3cf2c513799e75eceb6614f0c34e79ed619fbd3d02e62eb5e9e96b5a0861ef2cc3360461bf2cd77cfb861a579e659b0210cfae75d74b161810427d5d759b043d750c282129668bbae9e7861be

def lemma36 : Fact Toured := .tiles [⟨14, 10⟩, ⟨18, 10⟩] [⟨[walk52], [[[198, 237, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk48], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk19], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk53 : List Nat := unpack 266 [35, 41, 55, 59, 207, 211, 225, 231] 266 131
  0x79cf3dad2c5145f3cebac27ccc84fae743acb116857a7fa20858d731110fbe7dc30428b0a3cf345dd74f3c30d3ca1966bebcc18d37aeba614108b3d79e7a79614df6087ae9a7ae18695e75d75d11446bbd4502f0bbde6bcca07b269f3cfdf44199466a6

def lemma37 : Fact Toured := .tiles [⟨14, 10⟩, ⟨19, 10⟩] [⟨[walk53], [[[209, 250, 2, 43]], [[16, 75,
    20, 52]]]⟩, ⟨[walk48], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk21], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk54 : List Nat := unpack 225 [27, 33, 43, 47, 178, 182, 192, 198] 225 30
  0xf98a7ae68bbae9e78614586190c3134cfd5ae651058a189a7cca2bcd73658a28a185be53d775d6101079fbe16299d74f50a99e75d15a19e6f3c2196575d68a1a67bcaebceba28773133a5ac2c513ef679a30f3d7

def walk55 : List Nat := unpack 150 [17, 23, 28, 32, 118, 122, 127, 133] 150 0
  0x86bc2595e6b9b3285915a1bbeb0a2c30879f30ca2832c31751430bb9d19316184dcf3a28c9bde27c8234f2bad358516184314f5e5141853

def lemma38 : Fact Toured := .tiles [⟨15, 10⟩, ⟨15, 10⟩] [⟨[walk54], [[[180, 213, 2, 35]], [[12, 59,
    20, 52]]]⟩, ⟨[walk55], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk13], [[[105, 138, 2, 35]], [[14, 57, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk56 : List Nat := unpack 240 [29, 35, 46, 50, 190, 194, 205, 211] 240 219
  0x7bd20d296f3c219f3cd794f401fd99606f7dd14c5101a67970cf3ac89396b0933a1fa7aea1044085061a451979cf94d022898679f3a79eebac28b04208a2cb0c2de12f3caf02d5e5134f9b053da186fbbe9e78435f33e5ec514

def lemma39 : Fact Toured := .tiles [⟨15, 10⟩, ⟨16, 10⟩] [⟨[walk56], [[[192, 227, 2, 37]], [[13, 63,
    20, 52]]]⟩, ⟨[walk55], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk15], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk57 : List Nat := unpack 255 [31, 37, 49, 53, 202, 206, 218, 224] 255 166
  0x1043cf98b5cd75cc3cd9608a14450cd220c2c34d98666b0d77ec05e786f76c9a777b9374a1a595e79af294fb429ef0d3a59eb0c218a6c3417f23e51419728a2861e794c3c2fb32ceb20aeb5f28a0acba8699443d232e50f79450f5164fbfa2

def lemma40 : Fact Toured := .tiles [⟨15, 10⟩, ⟨17, 10⟩] [⟨[walk57], [[[204, 241, 2, 39]], [[14, 67,
    20, 52]]]⟩, ⟨[walk55], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk17], [[[121, 158, 0, 37]], [[16, 65, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk58 : List Nat := unpack 270 [33, 39, 52, 56, 214, 218, 231, 237] 270 16
  0x77cfb2c0e88a289a79f3f43d3ef5dd74c5184a69b328a285d7794f50b0b143134fdef35a679ae7bd2020f94d8a289f7dae6510499e75d75d10f51450b78695d79d75a6bac35e9e1608610c5961862699a33de1a6ccf3aeba28cfb4d65cc328a1094d208c30

def lemma41 : Fact Toured := .tiles [⟨15, 10⟩, ⟨18, 10⟩] [⟨[walk58], [[[216, 255, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk55], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk19], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk59 : List Nat := unpack 285 [35, 41, 55, 59, 226, 230, 244, 250] 285 120
  0x4f346094519eac448c3cd861ebeb9d1942d61664d33cd3658a2882f9ef0f7903e44d1145961854eb9a54c132fbc20b9af9f7cfb0499e10baf40d1761e9e9dd208c20cfd862cd1e60af9eb4c9f3d79450de7bcb0c19e75d19a6b99421bef696b0cb4aebaeba28516aebac2

def lemma42 : Fact Toured := .tiles [⟨15, 10⟩, ⟨19, 10⟩] [⟨[walk59], [[[229, 270, 3, 44]], [[16, 75,
    20, 52]]]⟩, ⟨[walk55], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk21], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk60 : List Nat := unpack 256 [29, 35, 46, 50, 206, 210, 221, 227] 256 30
  0x1bcb1451430b2fe0298a29616facf679f34dd443d65144d33f3afaf2eb944274d7685161e418baf9db41044101e7d9628a185bb306fa2b2c21967cd1a64c9a6be7df34506194511412f2f0aef69a7a405d99e4cc19ef2ceeb76153aea28a2688

def walk61 : List Nat := unpack 160 [17, 23, 28, 32, 128, 132, 137, 143] 160 0
  0x1d4234b2bcef5d430a5d74c515e78433e68fb2c513445d6579e6bca7a0a5e54cf3ae8af34c19e0cf34618bae68bbaf9eeba8405f3bbeb9d2d459d04b

def lemma43 : Fact Toured := .tiles [⟨16, 10⟩, ⟨16, 10⟩] [⟨[walk60], [[[208, 243, 2, 37]], [[13, 63,
    20, 52]]]⟩, ⟨[walk61], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk15], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk62 : List Nat := unpack 272 [31, 37, 49, 53, 219, 223, 235, 241] 272 126
  0x9ac30867ae84fbf282a2cb775dfba28686db08a28c1fa33133eeba534f7596b9acbc22cf6060c3218626bcaeba68c1bc8baf79775d451450c2ca82184595e4d337595d7d3cb2662f767da104b2f2df5d31445167ab145867bd306f69e7a415d36650b53f6b2

def lemma44 : Fact Toured := .tiles [⟨16, 10⟩, ⟨17, 10⟩] [⟨[walk62], [[[221, 258, 2, 39]], [[14, 67,
    20, 52]]]⟩, ⟨[walk61], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk17], [[[121, 158, 0, 37]], [[16, 65, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk63 : List Nat := unpack 288 [33, 39, 52, 56, 232, 236, 249, 255] 288 6
  0x1f316595e79bcf3ed75ec316684308a2c30d322862699a6cb1451195d75f53bcd306010d7d794512679d75d1467da684129a68a0cb0a69e7baeb0ddd9628a675d74b594514308b2baf3acb4f75961bd6b9964cebae8cfa8a28a185bceba445164fbf628b3061afbf288a2e99

def lemma45 : Fact Toured := .tiles [⟨16, 10⟩, ⟨18, 10⟩] [⟨[walk63], [[[234, 273, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk61], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk19], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk64 : List Nat := unpack 304 [35, 41, 55, 59, 245, 249, 263, 269] 304 301
  0x128a16af3430a2c30879f3cfcecb328504cd196f4fa515a53651940a779fcda86044586b02595d75e8b22bfb9a2df7a8324b9f68cd1419d75d74562e02229ad2facbf86759516160461aebc2bfa1be8a33ce98534f3c34d2e69f7cc15e137cf346193aeebaeb0f750b421eb0de27de185965

def lemma46 : Fact Toured := .tiles [⟨16, 10⟩, ⟨19, 10⟩] [⟨[walk64], [[[247, 288, 2, 43]], [[16, 75,
    20, 52]]]⟩, ⟨[walk61], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk21], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk65 : List Nat := unpack 289 [31, 37, 49, 53, 236, 240, 252, 258] 289 168
  0xc340bc22eb2989a2cf30cb2c19d18675b5010f3f658a1aebe8a9d0dd1428aebba2868cca88517d34a2b0afef2c5143d451345f7eea24cdb1a9aecca13443d34d615f5e59734c2104e567acb0c313451bec88a99e7dd61e5a595d68d7410674229a186ccf3aebae8a33ed6596

def walk66 : List Nat := unpack 170 [17, 23, 28, 32, 138, 142, 147, 153] 170 0
  0x4cd7df30eeb2bad689a67cf0679dcf3a0879f30c5f785318596579deba8614baea75d420aeb0a2bcf596186268a3ecb32859454f2c31751430bb9d1936419d3

def lemma47 : Fact Toured := .tiles [⟨17, 10⟩, ⟨17, 10⟩] [⟨[walk65], [[[238, 275, 2, 39]], [[14, 67,
    20, 52]]]⟩, ⟨[walk66], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk17], [[[121, 158, 0, 37]], [[16, 65, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk67 : List Nat := unpack 306 [33, 39, 52, 56, 250, 254, 267, 273] 306 91
  0x596579d6fa8a28617453628a269f7dfb2cca28a175d7e14d318435fde05e04c6b0d75877cb1450c51346b46bf2e50c99d75d19f51451430b799668ba288a9aca2bcf379e7da10c228b2faebea769a79e88574dd4440f42086115df4d1428a18b3cd186bafbc30a6fa28933cebae8a33ed30f7

def lemma48 : Fact Toured := .tiles [⟨17, 10⟩, ⟨18, 10⟩] [⟨[walk67], [[[252, 291, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk66], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk19], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk68 : List Nat := unpack 323 [35, 41, 55, 59, 264, 268, 282, 288] 323 152
  0xb0befac2dd621b360d7d453dd3d65fae9ad0659942cb2b0f32ebb28cc334dd40630af9822eb9866883cfd9915df93c31347c159962dd410f29fbd15b56bb04459696fad035979e88614575d74cf3415d2a779821bd650a487bad30f3a2ca0cd3969a116ba22287d6b2cebba28cf32cb3e6822175e7bce9853

def lemma49 : Fact Toured := .tiles [⟨17, 10⟩, ⟨19, 10⟩] [⟨[walk68], [[[266, 307, 2, 43]], [[16, 75,
    20, 52]]]⟩, ⟨[walk66], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk21], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk69 : List Nat := unpack 324 [33, 39, 52, 56, 268, 272, 285, 291] 324 303
  0x1e9bc87961a586175d3451a67d979890a92679d75d1144d10fbf396288a2e6fdd14209e0869854d7a80d61ad0c3d342596186265fa6ccba8a085d75aca141785d7bb365973521eba682104f0822c20d75f7ae8a23e286b05ddd31161acf2bae885bfab4d3cf4430b2caef62b4c6f7d10f50a9de60a2b2c35d65

def walk70 : List Nat := unpack 180 [17, 23, 28, 32, 148, 152, 157, 163] 180 0
  0x1419e59942ca286bacaf35d430a861ec153e12c30b60aeb0a2bcf5ff3a287450ecb9e745193443bbe61dd7dc13be8c9a21e7cc3175e6045cd7be5862ea286115d69862b

def lemma50 : Fact Toured := .tiles [⟨18, 10⟩, ⟨18, 10⟩] [⟨[walk69], [[[270, 309, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk70], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk19], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk71 : List Nat := unpack 342 [35, 41, 55, 59, 283, 287, 301, 307] 342 45
  0x29eba614d4e8a7ae9628a28616fbcf7d1294d2bc2ee7465d45042ee0cbccbb90aee882ebd669bae50c8a64d347dd5d602d3c35e75d7419419e087ae9a18212cb3a6be68a9e1045e5453d75e8ba36ca5a914ce85134d734575e7ab345d115cca10afd97515a698a2bcf44218b7df3ccb35f9e64f4514f0d7dd6b45abca268a35f

def lemma51 : Fact Toured := .tiles [⟨18, 10⟩, ⟨19, 10⟩] [⟨[walk71], [[[285, 326, 2, 43]], [[16, 75,
    20, 52]]]⟩, ⟨[walk70], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk21], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk72 : List Nat := unpack 361 [35, 41, 55, 59, 302, 306, 320, 326] 361 14
  0xf466bcf5dc8430d3229dd74f48a28618516595d75beba08f9e58a28a28616f34cdde25cb30ca1882bef5c29b2c5d451410baeb5943cdb942b42628997648b269a3cf3e61a086193a6987cc5beb0baeb216161eb0df30cf34d81082793c3134d3f7dce9b328a175fce8a33a53cf75d3d445d428ae651866bae650a7d5d19a679a2ef2c5145134d1

def walk73 : List Nat := unpack 190 [17, 23, 28, 32, 158, 162, 167, 173] 190 0
  0x5de14335fb14579e10cfacaeb4c153e10867cf2cca16510f09e10c59e1929eba8615b3cd794f414bca99e75d15e6902eefbaea75d428a1ae6bae6cb111ae79dcf3a2c3134d187b

def lemma52 : Fact Toured := .tiles [⟨19, 10⟩, ⟨19, 10⟩] [⟨[walk72], [[[304, 345, 2, 43]], [[16, 75,
    20, 52]]]⟩, ⟨[walk73], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk21], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk74 : List Nat := unpack 231 [19, 25, 31, 35, 196, 200, 206, 212] 231 0
  0x25d0dcf3a28c9b42908c37efbae82d6186ccf3aeb5a67436f52082bac219f7ddf50d141042145f17cf33e828696594bb9679a33ce5ac2195d691b2c5d434089a7cd08af3a79e9bef9e68c208aebdf75d3144062f9f341

def walk75 : List Nat := unpack 210 [17, 23, 28, 32, 178, 182, 187, 193] 210 0
  0x4dd430820fb2c5d7cd3dd750876596289ead120aeb0a2bcf586104575e78433e7bcea185430c86189a699f3eb9d143a28b73ce8a14313f33a5a0a19653d42a679d74579a6ba8415f3c211658612d3

def lemma53 : Fact Toured := .tiles [⟨21, 10⟩, ⟨11, 10⟩] [⟨[walk74], [[[198, 223, 2, 27]], [[10, 41,
    22, 50]]]⟩, ⟨[walk75], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk4], [[[77, 102, 2, 27]], [[10, 41, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk76 : List Nat := unpack 264 [21, 27, 34, 38, 226, 230, 237, 243] 264 59
  0x1057bc328203ebcda1043cfcd677defa28417b34fbf9696534a7bc5050cb2220cfeb2df7df7bda00fb28a168796b3282145ad67ac33ea2c30bbd31426428bbf6596080d74408af9f20262ca6f9a9050df224d1740996619a9965c32e8b40b345dd3104

def walk77 : List Nat := unpack 220 [17, 23, 28, 32, 188, 192, 197, 203] 220 0
  0x175a28ad6f6650b12bcef5d430a5d753aea145314579e10cfba86150c20a845ff3a2821dd76b1195d69a686bac30d688634b0cb29ea1533ceba2bcd35d420aeb0a2bdf59d430a86190c3134d15f7cf34699d3

def lemma54 : Fact Toured := .tiles [⟨22, 10⟩, ⟨12, 10⟩] [⟨[walk76], [[[230, 257, 0, 27], [228, 255,
    2, 29]], [[9, 47, 20, 52]]]⟩, ⟨[walk77], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk6, walk7], [[[86, 113,
    0, 27], [84, 111, 2, 29]], [[11, 45, 22, 50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by
    native_decide)

def walk78 : List Nat := unpack 299 [23, 29, 37, 41, 258, 262, 270, 276] 299 26
  0x34b0fd1020d7e586514419f6843087ee7de16674d0d7593c1a35f586b2cf2ba5a69a104b3cedebe8a0c3060c34d3e7e537accbba7a20c334dd444290bbc2cb2caebf834d3f75d3bca28616210cb0fbd610f0b2b6bcb2e69e47cc9979e88517e861043eb5d6595e79bcdbf658204fb2d3

def walk79 : List Nat := unpack 230 [17, 23, 28, 32, 198, 202, 207, 213] 230 0
  0x4df3ccf962cf34d1862eb9a2ef9d143bae7450e8a2dcf3a2850c4fcce96b286150c32186269a28fba821dde5145698634f082a79d4b6232bad351420879f30c5d79831615e4f0a86594f50a99e75d15e69aea10419d3

def lemma55 : Fact Toured := .tiles [⟨23, 10⟩, ⟨13, 10⟩] [⟨[walk78], [[[262, 291, 0, 29]], [[10, 51,
    20, 52]]]⟩, ⟨[walk79], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk9], [[[91, 120, 2, 31]], [[12, 49, 22,
    50]]]⟩, ⟨[walk2], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def lemma56 : Fact Toured := .divisibility [⟨1, 0⟩, ⟨2, 1⟩] 2 (by decide +kernel)

def lemma57 : Fact Toured := .divisibility [⟨2, 0⟩, ⟨2, 1⟩] 2 (by decide +kernel)

def senders : List Nat := [6]

def receivers : List Nat := []

def lemma58 : Fact Toured := .window [⟨3, 0⟩, ⟨6, 1⟩] 2 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .path none none [] [])
    (Numbering.ofEdges 18 (windowEdges 2 [⟨3, 0⟩, ⟨6, 1⟩] (leaper 2 3))) (.hall Evidence.senders
        Evidence.receivers) (by native_decide) :)

def senders60 : List Nat := [12, 13, 14]

def receivers61 : List Nat := [48]

def lemma59 : Fact Toured := .window [⟨4, 0⟩, ⟨12, 1⟩] 2 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .path none none [] [])
    (Numbering.ofEdges 48 (windowEdges 2 [⟨4, 0⟩, ⟨12, 1⟩] (leaper 2 3))) (.hall Evidence.senders60
        Evidence.receivers61) (by native_decide) :)

def walk80 : List Nat := unpack 28 [7, 15] 6 27
  0x15

def walk81 : List Nat := unpack 2 [] 1 1
  0x0

def walk82 : List Nat := unpack 7 [] 1 6
  0x0

def walk83 : List Nat := unpack 1 [] 1 0
  0x0

def walk84 : List Nat := unpack 12 [7] 2 4
  0x0

def walk85 : List Nat := unpack 6 [] 1 5
  0x0

def walk86 : List Nat := unpack 30 [6, 13, 19, 23] 18 10
  0x375350877

def walk87 : List Nat := unpack 79 [7, 13, 17, 62, 66, 72] 32 77
  0xc09f51bf0bfb366032cd

def walk88 : List Nat := unpack 72 [7, 13, 17, 55, 59] 10 4
  0x178f64

def walk89 : List Nat := unpack 80 [7, 13, 17, 63, 67, 73] 34 10
  0x2894e4941ea4df26837b7

def walk90 : List Nat := unpack 105 [7, 11, 13, 17, 88, 92, 98, 99] 105 94
  0x5964b2c9862bb6e59314575dcb28a6b6e594cb29964d3535cb2883b28a10b45168a2f3fba3ba28

def lemma60 : Fact Toured := .glued [⟨37, 6⟩, ⟨5, 0⟩] (.cut 21 [([], [18, 4]), ([19, 4], [18, 3]),
    ([20, 4], [19, 3]), ([19, 3], [18, 2]), ([18, 2], [20, 3]), ([20, 3], [19, 2]), ([20, 2], [])]
    (.tile [walk90]) (.loop (.tile [walk80, walk81, walk82, walk83, walk84, walk85, walk86]) (.tile
    [walk87, walk81, walk82, walk83, walk88, walk85, walk89]))) (by native_decide)

def walk91 : List Nat := unpack 29 [7, 16, 23] 6 28
  0x20

def walk92 : List Nat := unpack 30 [6, 13, 23] 20 11
  0x2b39cee0

def walk93 : List Nat := unpack 72 [7, 13, 17, 55, 59, 65] 36 71
  0xa324837b2fcdc22fe8e318

def walk94 : List Nat := unpack 80 [7, 13, 17, 63, 67, 73] 40 11
  0x66ffd5bcd150e68994a729aeb

def walk95 : List Nat := unpack 110 [6, 7, 13, 17, 93, 97, 103, 104] 110 107
  0x5964b2c9966bb6e59334d75dcb28a6b6e594cb29964d3535cb288bb29a51b4d369a6fee9ee9a5d34d

def lemma61 : Fact Toured := .glued [⟨38, 6⟩, ⟨5, 0⟩] (.cut 22 [([], [21, 2]), ([20, 4], [19, 3]),
    ([21, 4], [20, 3]), ([20, 3], [19, 2]), ([20, 2], [21, 3]), ([21, 3], [])] (.tile [walk95])
    (.loop (.tile [walk91, walk81, walk82, walk83, walk85, walk92]) (.tile [walk93, walk81, walk82,
    walk83, walk85, walk94]))) (by native_decide)

def walk96 : List Nat := unpack 30 [2, 7, 17, 24] 6 27
  0x1bc

def walk97 : List Nat := unpack 27 [6, 10, 13, 20] 14 12
  0x3b9ee4e

def walk98 : List Nat := unpack 29 [6, 13, 22] 6 10
  0x32

def walk99 : List Nat := unpack 85 [7, 13, 17, 68, 72, 78] 42 82
  0x83d5ae751cbc08ed9ce9ebb2cd

def walk100 : List Nat := unpack 73 [7, 13, 17, 56, 60, 66] 15 12
  0xe1f8e32f8

def walk101 : List Nat := unpack 78 [13, 17, 61, 65, 71] 24 10
  0x1b488f94f392a

def walk102 : List Nat := unpack 115 [6, 7, 13, 17, 98, 102, 108, 109, 113] 115 113
  0x24d07387356d13aaddcbc6a703956804d2ae295afef0b9b5e0acc4a675c7fae64e41c837590adddfca5a791b109

def lemma62 : Fact Toured := .glued [⟨40, 6⟩, ⟨5, 0⟩] (.cut 23 [([], [22, 3]), ([22, 3], [21, 2]),
    ([21, 4], [20, 3]), ([20, 2], [21, 3]), ([21, 3], [22, 4]), ([22, 4], [22, 2]), ([22, 2], [])]
    (.tile [walk102]) (.loop (.tile [walk96, walk85, walk81, walk83, walk82, walk97, walk98]) (.tile
    [walk99, walk85, walk81, walk83, walk82, walk100, walk101]))) (by native_decide)

def walk103 : List Nat := unpack 30 [7, 17, 24] 20 27
  0xef20dc2

def walk104 : List Nat := unpack 94 [7, 13, 17, 77, 81, 87] 46 90
  0x2931c69118eacc0689981c8a3af73

def walk105 : List Nat := unpack 95 [7, 13, 17, 78, 82, 88] 45 10
  0xce27e097850c79c23ddc5378c3c7

def walk106 : List Nat := unpack 110 [6, 7, 13, 17, 93, 97, 103, 104] 110 108
  0x2cb29965065005964b2c96b964d4d5d34a2ecb29a5d34ba6949175d34a8a2cb4a694945a694d369a6f

def lemma63 : Fact Toured := .glued [⟨41, 6⟩, ⟨5, 0⟩] (.cut 22 [([], [21, 3]), ([21, 3], [20, 2]),
    ([19, 2], [20, 3]), ([20, 3], [21, 4]), ([19, 3], [20, 4]), ([21, 2], [])] (.tile [walk106])
    (.loop (.tile [walk103, walk85, walk83, walk82, walk81, walk98]) (.tile [walk104, walk85,
    walk83, walk82, walk81, walk105]))) (by native_decide)

def walk107 : List Nat := unpack 100 [7, 13, 17, 83, 87, 93] 53 97
  0xb22d7f9fcc4cc5042e4bb37103132df64

def walk108 : List Nat := unpack 93 [7, 13, 17, 76, 80, 86] 43 10
  0x4a78e1af412518eb5e0468a7097

def lemma64 : Fact Toured := .glued [⟨42, 6⟩, ⟨5, 0⟩] (.cut 22 [([], [21, 3]), ([21, 3], [20, 2]),
    ([19, 2], [20, 3]), ([20, 3], [21, 4]), ([19, 3], [20, 4]), ([21, 2], [])] (.tile [walk106])
    (.loop (.tile [walk103, walk85, walk83, walk82, walk81, walk98]) (.tile [walk107, walk85,
    walk83, walk82, walk81, walk108]))) (by native_decide)

def walk109 : List Nat := unpack 113 [7, 13, 96, 100, 106] 18 112
  0x19cb4b35a6

def walk110 : List Nat := unpack 115 [7, 13, 17, 98, 102, 108] 93 10
  0x39e906b256370652c9dee86bb01ee30a99c5cdb5c427a0aaa22e8dfbd47

def lemma65 : Fact Toured := .glued [⟨45, 6⟩, ⟨5, 0⟩] (.cut 22 [([], [21, 3]), ([21, 3], [20, 2]),
    ([19, 2], [20, 3]), ([20, 3], [21, 4]), ([19, 3], [20, 4]), ([21, 2], [])] (.tile [walk106])
    (.loop (.tile [walk103, walk85, walk83, walk82, walk81, walk98]) (.tile [walk109, walk85,
    walk83, walk82, walk81, walk110]))) (by native_decide)

def senders69 : List Nat := [0, 1, 11, 12, 48, 59, 60, 61, 70]

def receivers70 : List Nat := [27, 32, 39, 72]

def lemma66 : Fact Toured := .window [⟨6, 0⟩, ⟨12, 1⟩] 2 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .path none none [] [])
    (Numbering.ofEdges 72 (windowEdges 2 [⟨6, 0⟩, ⟨12, 1⟩] (leaper 2 3))) (.hall Evidence.senders69
        Evidence.receivers70) (by native_decide) :)

def senders72 : List Nat := [1, 10, 12, 23, 60, 71, 73]

def receivers73 : List Nat := [39, 44, 84]

def lemma67 : Fact Toured := .window [⟨7, 0⟩, ⟨12, 1⟩] 2 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .path none none [] [])
    (Numbering.ofEdges 84 (windowEdges 2 [⟨7, 0⟩, ⟨12, 1⟩] (leaper 2 3))) (.hall Evidence.senders72
        Evidence.receivers73) (by native_decide) :)

def senders75 : List Nat := [1, 10, 12, 13, 23, 72, 73, 82, 85]

def receivers76 : List Nat := [39, 44, 51, 96]

def lemma68 : Fact Toured := .window [⟨8, 0⟩, ⟨12, 1⟩] 2 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .path none none [] [])
    (Numbering.ofEdges 96 (windowEdges 2 [⟨8, 0⟩, ⟨12, 1⟩] (leaper 2 3))) (.hall Evidence.senders75
        Evidence.receivers76) (by native_decide) :)

def walk111 : List Nat := unpack 162 [33, 39, 52, 56, 106, 110, 123, 129] 162 35
  0x77cfb060cca33597941869e5ac30d61479b0674f6b0c2534f208c30b39e7ae9e7861bbb0f4f3c34a7966508612f3cf4c5184a79853d3b5858327e679a

def walk112 : List Nat := unpack 180 [37, 43, 58, 62, 118, 122, 137, 143] 180 0
  0x30c28b0c21f3cf5e518679ae6c3d3df0c30679e6cc30cf35cf328cb27cf3ec1867cf6b0d73cd786b5cd821eba79e1861675dad73479e7ef867d3c3094f6461bee79e53

def lemma69 : Fact Toured := .tiles [⟨9, 0⟩, ⟨18, 20⟩] [⟨[walk111], [[], [[15, 71, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk113 : List Nat := unpack 180 [37, 43, 58, 62, 118, 122, 137, 143] 180 39
  0x1eb161879eba79e186161862679e6cc30679b12c2c3cf4f4c33e79853c30c2c20f3f44b5cd1e79fbe19f4f0c253173cc1827cf3ec08612ba7a7857cd8337d794618679a

def lemma70 : Fact Toured := .tiles [⟨9, 0⟩, ⟨20, 20⟩] [⟨[walk113], [[], [[17, 79, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk114 : List Nat := unpack 189 [39, 45, 61, 65, 124, 128, 144, 150] 189 14
  0x4f5830c13e79a650861a52cf3d794619e4f9b14193e79944181079e7ef83360c335cda30c286bdc9f3625ae68f3cfb061966bd34f6b0c2c2c6145861e79eba79e10ca21e5ac30

def lemma71 : Fact Toured := .tiles [⟨9, 0⟩, ⟨21, 20⟩] [⟨[walk114], [[], [[18, 83, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk115 : List Nat := unpack 198 [41, 47, 64, 68, 130, 134, 151, 157] 198 43
  0x7ac5861e794f5c97360c327f76b4e79eba79e18612f3cf208c30d2bcc1e798651467864f9e799467dac30c2c20f3cfb0619e6b9e6c196ca146c1435cf3cf943184a68cfa7858327e679a

def lemma72 : Fact Toured := .tiles [⟨9, 0⟩, ⟨22, 20⟩] [⟨[walk115], [[], [[19, 87, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk116 : List Nat := unpack 207 [43, 49, 67, 71, 136, 140, 158, 164] 207 16
  0xd3c8829e7ae9e7861ae6b9e650c6185161879e794f5c9f5e5186181079e69940121e7b586184a50b390beef668c3cf3288796b4c335ee1933cf3f2c3094f3d44b99465f04f9e69b0c19d208c30

def lemma73 : Fact Toured := .tiles [⟨9, 0⟩, ⟨23, 20⟩] [⟨[walk116], [[], [[20, 91, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk117 : List Nat := unpack 216 [45, 51, 70, 74, 142, 146, 165, 171] 216 186
  0xd619e18516187ac9f329a790469d3c26e79ed0d725e2161a304f9e79f28c0d30a78618694b1ae68f3cf36618659ae7bc30b3ae79ed732823094c217328c89e61945186181079b10af095d3173cf6b0906

def lemma74 : Fact Toured := .tiles [⟨9, 0⟩, ⟨24, 20⟩] [⟨[walk117], [[], [[21, 95, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk118 : List Nat := unpack 225 [47, 53, 73, 77, 148, 152, 172, 178] 225 46
  0xdf35cf328cf3169e51970c1895e679b0614f208c30c25e79e7ae9e78618694f793e7994519a186b0a3f66bd62c30b3d73e50c45cd830c2ba796b0c30df73cf3da18618516187ac9f3628286b9e79a6519a914193

def lemma75 : Fact Toured := .tiles [⟨9, 0⟩, ⟨25, 20⟩] [⟨[walk118], [[], [[22, 99, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk119 : List Nat := unpack 234 [49, 55, 76, 80, 154, 158, 179, 185] 234 75
  0x1eeb59f3661961852cf99e4f0b0b3cf3f7c33e9e186129a4d3c8328833c88c37dcf3cf29e186185161843e79eb9f28622c30b0f3cf6b2e6194518618668c360a1ae79fa0a0f5304f9f335cd7cd830879ed0c299466a1186

def lemma76 : Fact Toured := .tiles [⟨9, 0⟩, ⟨26, 20⟩] [⟨[walk119], [[], [[23, 103, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk120 : List Nat := unpack 243 [51, 57, 79, 83, 160, 164, 186, 192] 243 2
  0xf5d3cf0c30a2c3d03cf3cf9431869976f9b464fce58bbae9e786185161a79e53da1ed6184e8d830c9f316b9a3cf3cfb060cca2842c34f208c30c37dcf7dac30d7962feb35a65d1145861e7bce9e4194618519e6bceb0a1ae79e79

def lemma77 : Fact Toured := .tiles [⟨9, 0⟩, ⟨27, 20⟩] [⟨[walk120], [[], [[26, 105, 42, 100]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk121 : List Nat := unpack 252 [53, 59, 82, 86, 166, 170, 193, 199] 252 205
  0x79e619443c8230c30d2bcd7b835e76b3d61e58c253dd30f3da186186fb9eb35d73cf3e518601f3cfdd3c2c1845cf6b42b0b0d1827cf3cf30ca28c33ce98794f5ca1ed61a1833784a6bcdf3288796b0c30c28b0c3cb184a6866f62e679b06

def lemma78 : Fact Toured := .tiles [⟨9, 0⟩, ⟨28, 20⟩] [⟨[walk121], [[], [[25, 111, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk122 : List Nat := unpack 261 [55, 61, 85, 89, 172, 176, 200, 206] 261 198
  0x41e79a22f39e7ae9e786146184a7a8286b982c20f9933f3ef9e7ef865cf6b09f96b0c30c25e7bcd73cca33d8619a3cfd0c593e7ccf35df3cfb0618186862c50f3da8b99461866bce9da79e53d70ca1e7b5850699411861373cf3d3186186145861

def lemma79 : Fact Toured := .tiles [⟨9, 0⟩, ⟨29, 20⟩] [⟨[walk122], [[], [[26, 115, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk123 : List Nat := unpack 270 [57, 63, 88, 92, 178, 182, 207, 213] 270 220
  0x35d73cf3cfdf0c33e7a785ad6117f9ae6c3dacb9865146180a30843e7dc304f9e79e7ca30cf3c2b5cf360c18c30df73de6f9e7ee9e98679d6b99443cb586186f98b0f314585257ac619eb0f2c6129a4afb28286b9e79e7d830cb0a50c2c3d03cf3cf32e786

def lemma80 : Fact Toured := .tiles [⟨9, 0⟩, ⟨30, 20⟩] [⟨[walk123], [[], [[27, 119, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk124 : List Nat := unpack 279 [59, 65, 91, 95, 184, 188, 214, 220] 279 32
  0x30c28b0c3cf79eeba79e18618694f593cf9e79e7ef964f9f30c32630df73de6f9e657461943cd1805e73c88337dd185861e794f5c32879ed615f9d31b0186f98b0f3164fdcb9879eba78681e161833cd75cf3cf3f2c30b98d7062c2467ac3cb184a7a8286b9e79e69

def lemma81 : Fact Toured := .tiles [⟨9, 0⟩, ⟨31, 20⟩] [⟨[walk124], [[], [[28, 123, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk125 : List Nat := unpack 288 [61, 67, 94, 98, 190, 194, 221, 227] 288 204
  0x128a0ac2662c10f3cf786006185861635cd1e79e79fbe1861976bc42c3da9141435cf3cf3cc18582283020d3e619e6bae79e79a6519918618612f214a19e79e79b30cfa5cf5e51860698794f5ca0c335cc8a0af3cc5861e79efb5867e74f0c2c3dbc3443094b3e57ca145861

def lemma82 : Fact Toured := .tiles [⟨9, 0⟩, ⟨32, 20⟩] [⟨[walk125], [[], [[29, 127, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk126 : List Nat := unpack 297 [63, 69, 97, 101, 196, 200, 228, 234] 297 258
  0xb0a3cf3cf3e50c4584861e796b0c30c30b3aee98b9851b0c3cb360c97328cb3117329879e53d70ca10799451833ee19e50c1976b5c13e79e79a6515e6b0c2d6f0c3562435e782f118a514b1ae68f3cf3cfd0674d208c30c30df73da3cf3cc328a30c33c335d6145861eb27cd7e299e

def lemma83 : Fact Toured := .tiles [⟨9, 0⟩, ⟨33, 20⟩] [⟨[walk126], [[], [[30, 131, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk127 : List Nat := unpack 306 [65, 71, 100, 104, 202, 206, 235, 241] 306 67
  0x73e609f3cf3cf30ca28c30c18b5ae6ecf35e651730b173173184ae9a79e794f0c30c37cc5879e7906c1843cf3d3144a4194214616b5cca21e5ac30c30c2c20f3cf3cfb0619f3dac30b0675ae6c3d3cb9fbe1866c6186161862679e7de7b586160ca1833a18cf587963094c5dd7d8c2c30679a

def lemma84 : Fact Toured := .tiles [⟨9, 0⟩, ⟨34, 20⟩] [⟨[walk127], [[], [[31, 135, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk128 : List Nat := unpack 315 [67, 73, 103, 107, 208, 212, 242, 248] 315 52
  0x335cf9cf3df4f2de0c335df3cf943186161833cf31a775e19af10b0c4cf3cf3cfb06186794302129a33cd75cf3ee6b9e6c19d3dac30b0d18082bcd798668c360a1ae79e79e7ef8087a786161879e5ac30c30c25e589583cf3cf30ca28c30ca162e62e63094c041e79e61bb9e53d70c973cd80194619a

def lemma85 : Fact Toured := .tiles [⟨9, 0⟩, ⟨35, 20⟩] [⟨[walk128], [[], [[32, 139, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk129 : List Nat := unpack 324 [69, 75, 106, 110, 214, 218, 249, 255] 324 71
  0xc58612bc42c35e15d79d3031861618ba741e79e79a65086186184bca361833a18d73479e79e79b30c33cd73cca33ad736087ae9e786186186f9ae79e79e7ef861833ef3d3146121833cd68618b37e1861e79e53d70c335e759ae6c3d3d10b0f3dac243dac30b98b0c3cf3da1861861859d775bf10c2534679a

def lemma86 : Fact Toured := .tiles [⟨9, 0⟩, ⟨36, 20⟩] [⟨[walk129], [[], [[33, 143, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk130 : List Nat := unpack 333 [71, 77, 109, 113, 220, 224, 256, 262] 333 322
  0x3d66b9e799466ec19434f686186186145861eb27cf99e6bc42c3174fdc13e79e79e7ef83360c337cf5e51860173cda614f0c30c30c2cebbadf8579d679890d79e62c34f3d619af39e58c2bc2c3dfc30cf25e18628b9e61eb35cd87a7a2161e696b0c30c30df77431ae68f3cf3cf9d3d39eba79e1861861bbe7ccb35e7

def lemma87 : Fact Toured := .tiles [⟨9, 0⟩, ⟨37, 20⟩] [⟨[walk130], [[], [[34, 147, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk131 : List Nat := unpack 351 [75, 81, 115, 119, 232, 236, 270, 276] 351 278
  0x251861860de1bc4fcc13e79f61e79e53d70ca1e7b5857d61861861a579af58b0f3140cd82bed79cb160879eb3ad7328a30cf35cf5cf30ca280f2e7ef8618679af33cd7820c9f3e619a30d8286b9e79a2c2c6186145861ef35e779d2cf3ee19ae7ce5ac30d58c30c37dde4f9f0af0af33ed73cf7f3b0c18659aeb9e6994619ae62c2c3cf

def lemma88 : Fact Toured := .tiles [⟨9, 0⟩, ⟨39, 20⟩] [⟨[walk131], [[], [[36, 155, 40, 102]]]⟩,
    ⟨[walk112], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def lemma89 : Fact Toured := .has [1, 1] (hasTour_of_numbers walk83 (by native_decide))

def senders99 : List Nat := [0]

def receivers100 : List Nat := []

def lemma90 : Fact Toured := .lacks [3, 3] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [3, 3])) (.hall Evidence.senders99 Evidence.receivers100) (by
        native_decide) :)

def senders102 : List Nat := [1]

def receivers103 : List Nat := []

def lemma91 : Fact Toured := .lacks [3, 4] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [3, 4])) (.hall Evidence.senders102 Evidence.receivers103) (by
        native_decide) :)

def senders105 : List Nat := [2]

def receivers106 : List Nat := []

def lemma92 : Fact Toured := .lacks [3, 5] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [3, 5])) (.hall Evidence.senders105 Evidence.receivers106) (by
        native_decide) :)

def senders108 : List Nat := [5]

def receivers109 : List Nat := []

def lemma93 : Fact Toured := .lacks [4, 4] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [4, 4])) (.hall Evidence.senders108 Evidence.receivers109) (by
        native_decide) :)

def senders111 : List Nat := [7]

def receivers112 : List Nat := []

def lemma94 : Fact Toured := .lacks [4, 5] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [4, 5])) (.hall Evidence.senders111 Evidence.receivers112) (by
        native_decide) :)

def senders114 : List Nat := [6, 7, 8]

def receivers115 : List Nat := [24]

def lemma95 : Fact Toured := .lacks [4, 6] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [4, 6])) (.hall Evidence.senders114 Evidence.receivers115) (by
        native_decide) :)

def senders117 : List Nat := [7, 8, 9]

def receivers118 : List Nat := [28]

def lemma96 : Fact Toured := .lacks [4, 7] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [4, 7])) (.hall Evidence.senders117 Evidence.receivers118) (by
        native_decide) :)

def senders120 : List Nat := [8, 9, 10]

def receivers121 : List Nat := [32]

def lemma97 : Fact Toured := .lacks [4, 8] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [4, 8])) (.hall Evidence.senders120 Evidence.receivers121) (by
        native_decide) :)

def senders123 : List Nat := [9, 10, 11]

def receivers124 : List Nat := [36]

def lemma98 : Fact Toured := .lacks [4, 9] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [4, 9])) (.hall Evidence.senders123 Evidence.receivers124) (by
        native_decide) :)

def senders126 : List Nat := [10, 11, 12]

def receivers127 : List Nat := [40]

def lemma99 : Fact Toured := .lacks [4, 10] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [4, 10])) (.hall Evidence.senders126 Evidence.receivers127) (by
        native_decide) :)

def senders129 : List Nat := [11, 12, 13]

def receivers130 : List Nat := [44]

def lemma100 : Fact Toured := .lacks [4, 11] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [4, 11])) (.hall Evidence.senders129 Evidence.receivers130) (by
        native_decide) :)

def senders132 : List Nat := [12]

def receivers133 : List Nat := []

def lemma101 : Fact Toured := .lacks [5, 5] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [5, 5])) (.hall Evidence.senders132 Evidence.receivers133) (by
        native_decide) :)

def removed : List Nat := [2, 3, 8, 9, 13, 14, 15, 16, 20, 21, 26, 27, 30]

def labels : List (Nat × Nat) := [(0, 1), (1, 2), (4, 3), (5, 4), (6, 5), (11, 6), (12, 7), (17, 8),
    (18, 9), (23, 10), (24, 11), (25, 12), (28, 13), (29, 14), (22, 15), (7, 15)]

def seeds : List Nat := [10, 0, 1, 4, 5, 6, 11, 12, 17, 18, 23, 24, 25, 28, 29, 7]

def lemma102 : Fact Toured := .lacks [5, 6] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [5, 6])) (.separator Evidence.removed Evidence.labels
        Evidence.seeds) (by native_decide) :)

def removed139 : List Nat := [2, 3, 4, 9, 10, 11, 16, 17, 18, 23, 24, 25, 30, 31, 32, 35]

def labels140 : List (Nat × Nat) := [(0, 1), (1, 2), (5, 3), (6, 4), (7, 5), (8, 6), (12, 7), (13,
    8), (14, 9), (15, 10), (19, 11), (20, 12), (21, 13), (22, 14), (26, 15), (27, 16), (28, 17),
    (29, 18), (33, 19)]

def seeds141 : List Nat := [34, 0, 1, 5, 6, 7, 8, 12, 13, 14, 15, 19, 20, 21, 22, 26, 27, 28, 29,
    33]

def lemma103 : Fact Toured := .lacks [5, 7] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [5, 7])) (.separator Evidence.removed139 Evidence.labels140
        Evidence.seeds141) (by native_decide) :)

def removed143 : List Nat := [2, 3, 4, 5, 11, 12, 19, 20, 27, 28, 34, 35, 36, 37, 40]

def labels144 : List (Nat × Nat) := [(1, 1), (6, 2), (8, 3), (9, 4), (14, 5), (15, 6), (16, 7), (17,
    8), (18, 9), (21, 10), (22, 11), (23, 12), (24, 13), (25, 14), (30, 15), (31, 16), (33, 17),
    (38, 18), (0, 19), (26, 19), (13, 19), (39, 19)]

def seeds145 : List Nat := [7, 1, 6, 8, 9, 14, 15, 16, 17, 18, 21, 22, 23, 24, 25, 30, 31, 33, 38,
    0]

def lemma104 : Fact Toured := .lacks [5, 8] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [5, 8])) (.separator Evidence.removed143 Evidence.labels144
        Evidence.seeds145) (by native_decide) :)

def removed147 : List Nat := [0, 2, 3, 4, 5, 6, 8, 12, 13, 14, 22, 30, 31, 32, 36, 38, 39, 40, 41,
    42, 44, 45]

def labels148 : List (Nat × Nat) := [(1, 1), (7, 2), (9, 3), (10, 4), (11, 5), (15, 6), (16, 7),
    (17, 8), (18, 9), (19, 10), (20, 11), (21, 12), (23, 13), (24, 14), (25, 15), (26, 16), (27,
    17), (28, 18), (29, 19), (33, 20), (34, 21), (35, 22), (37, 23)]

def seeds149 : List Nat := [43, 1, 7, 9, 10, 11, 15, 16, 17, 18, 19, 20, 21, 23, 24, 25, 26, 27, 28,
    29, 33, 34, 35, 37]

def lemma105 : Fact Toured := .lacks [5, 9] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [5, 9])) (.separator Evidence.removed147 Evidence.labels148
        Evidence.seeds149) (by native_decide) :)

def removed151 : List Nat := [4, 5, 6, 13, 14, 15, 16, 23, 24, 25, 26, 33, 34, 35, 36, 43, 44, 45,
    46, 50]

def labels152 : List (Nat × Nat) := [(1, 1), (8, 2), (11, 3), (18, 4), (21, 5), (22, 6), (27, 7),
    (28, 8), (29, 9), (38, 10), (41, 11), (48, 12), (0, 13), (32, 13), (2, 14), (30, 14), (39, 15),
    (7, 15), (9, 16), (37, 16), (10, 17), (42, 17), (40, 18), (12, 18), (17, 19), (49, 19), (19,
    20), (47, 20)]

def seeds153 : List Nat := [3, 1, 8, 11, 18, 21, 22, 27, 28, 29, 38, 41, 48, 0, 2, 7, 9, 10, 12, 17,
    19]

def lemma106 : Fact Toured := .lacks [5, 10] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [5, 10])) (.separator Evidence.removed151 Evidence.labels152
        Evidence.seeds153) (by native_decide) :)

def proof : Linear.Proof := .read "" (include_str "ZebraOpen/rules.txt") (include_str "ZebraOpen/steps.txt")

def lemma107 : Fact Toured := .lacks [5, 11] (Problem.no_tour_by_inequalities (Problem.mk .path none
    none [] [])
    ((leaper 2 3).numbering (box [5, 11])) [] Evidence.proof (by native_decide) :)

def proof161 : Linear.Proof := .read "" (include_str "ZebraOpen/rules159.txt") (include_str
    "ZebraOpen/steps160.txt")

def lemma108 : Fact Toured := .lacks [5, 12] (Problem.no_tour_by_inequalities (Problem.mk .path none
    none [] [])
    ((leaper 2 3).numbering (box [5, 12])) [] Evidence.proof161 (by native_decide) :)

def removed163 : List Nat := [3, 5, 7, 9, 15, 17, 21, 23, 29, 35, 41, 43, 47, 49, 55, 57, 59, 61,
    65]

def labels164 : List (Nat × Nat) := [(0, 1), (6, 2), (12, 3), (14, 4), (18, 5), (20, 6), (24, 7),
    (26, 8), (28, 9), (32, 10), (36, 11), (38, 12), (40, 13), (44, 14), (46, 15), (50, 16), (52,
    17), (58, 18), (64, 19)]

def seeds165 : List Nat := [1, 0, 6, 12, 14, 18, 20, 24, 26, 28, 32, 36, 38, 40, 44, 46, 50, 52, 58,
    64]

def lemma109 : Fact Toured := .lacks [5, 13] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [5, 13])) (.separator Evidence.removed163 Evidence.labels164
        Evidence.seeds165) (by native_decide) :)

def senders167 : List Nat := [0, 1, 6, 7, 12, 13, 14, 15, 20, 21, 26, 27, 28, 29, 34, 35, 40, 41,
    42, 43, 48, 49, 54, 55, 56, 57, 62, 63, 68]

def receivers168 : List Nat := [3, 4, 9, 10, 17, 18, 23, 24, 31, 32, 37, 38, 45, 46, 51, 52, 59, 60,
    65, 66, 70]

def lemma110 : Fact Toured := .lacks [5, 14] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [5, 14])) (.hall Evidence.senders167 Evidence.receivers168) (by
        native_decide) :)

def senders170 : List Nat := [0, 2, 6, 8, 12, 14, 16, 22, 28, 30, 32, 36, 38, 42, 44, 46, 52, 58,
    60, 62, 66, 68, 72]

def receivers171 : List Nat := [3, 5, 9, 11, 19, 25, 33, 35, 39, 41, 49, 55, 63, 65, 69, 71, 75]

def lemma111 : Fact Toured := .lacks [5, 15] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [5, 15])) (.hall Evidence.senders170 Evidence.receivers171) (by
        native_decide) :)

def walk132 : List Nat := unpack 80 [29, 30, 34, 35, 45, 46, 50, 51] 80 77
  0x41be90584fbf7cd320832c8993104fbb420644d3dfbcc989035a02cb082

def lemma112 : Fact Toured := .has [5, 16] (hasTour_of_numbers walk132 (by native_decide))

def walk133 : List Nat := unpack 85 [31, 32, 36, 37, 48, 49, 53, 54] 85 40
  0x2086597f4d3df4b2c205fb017d82087df96680b2c20b4d3df96827de90584d3

def lemma113 : Fact Toured := .has [5, 17] (hasTour_of_numbers walk133 (by native_decide))

def walk134 : List Nat := unpack 90 [33, 34, 38, 39, 51, 52, 56, 57] 90 42
  0x16434109be9ecb04fbd20b09a7d820bec1043ed32c206cd016584169a7bf26432cb

def lemma114 : Fact Toured := .has [5, 18] (hasTour_of_numbers walk134 (by native_decide))

def walk135 : List Nat := unpack 95 [35, 36, 40, 41, 54, 55, 59, 60] 95 58
  0x82196989290cdf37de5ed304160841966fbe69bb2fd9dfd34f7d2cb12066cfbefec0b7

def lemma115 : Fact Toured := .has [5, 19] (hasTour_of_numbers walk135 (by native_decide))

def walk136 : List Nat := unpack 100 [37, 38, 42, 43, 57, 58, 62, 63] 100 61
  0x59134083fd82259db2c813e4fb06f7e6990426fa7b2c9be8082c26b4d016584169a7bf26b7

def lemma116 : Fact Toured := .has [5, 20] (hasTour_of_numbers walk136 (by native_decide))

def walk137 : List Nat := unpack 105 [39, 40, 44, 45, 60, 61, 65, 66] 105 42
  0x9a021f6b7820659bd9027a584d69a02cb082d34f7e5bf6169ecc810cb37d934dd965fd34f7d2cb

def lemma117 : Fact Toured := .has [5, 21] (hasTour_of_numbers walk137 (by native_decide))

def walk138 : List Nat := unpack 110 [41, 42, 46, 47, 63, 64, 68, 69] 110 1
  0x17f4f659dfbe96584088196690ffdf78268087d9bd96589340584d69a02cb082d34f7e4fef004cbfa6

def lemma118 : Fact Toured := .has [5, 22] (hasTour_of_numbers walk138 (by native_decide))

def walk139 : List Nat := unpack 115 [43, 44, 48, 49, 66, 67, 71, 72] 115 46
  0x821a6841340b4d3e97cb34f7d2cb0826cb365f320fb4cb682d34f7d827d2fec1b017d97d820813ef964cb

def lemma119 : Fact Toured := .has [5, 23] (hasTour_of_numbers walk139 (by native_decide))

def walk140 : List Nat := unpack 120 [45, 46, 50, 51, 69, 70, 74, 75] 120 54
  0x590d04209a05a69f4d04f4b09ad340596105a69efde69bb2cb0410fb4d30417f7be694bfa7b296435bc134d3b

def lemma120 : Fact Toured := .has [5, 24] (hasTour_of_numbers walk140 (by native_decide))

def walk141 : List Nat := unpack 125 [47, 48, 52, 53, 72, 73, 77, 78] 125 26
  0x81ade09bef040cd827a584d69a4bef9a641065a61321966f66cdd965fb2c13ef93f482fefa7b29643ed041966fbe6

def lemma121 : Fact Toured := .has [5, 25] (hasTour_of_numbers walk141 (by native_decide))

def walk142 : List Nat := unpack 130 [49, 50, 54, 55, 75, 76, 80, 81] 130 1
  0x16109bc027df782066c13e810659bef9a6ecb365f376584c8659a43ed32fd94b2d9658934bd965f7efa697f4f652cbfa6

def lemma122 : Fact Toured := .has [5, 26] (hasTour_of_numbers walk142 (by native_decide))

def walk143 : List Nat := unpack 135 [51, 52, 56, 57, 78, 79, 83, 84] 135 54
  0x89a6934d0265b2fef04d349907fb044b04fbe9340584d69a02cb082d34f7e5a09f2d34f93fbe9eca597f4d3df4d2269dfdef

def lemma123 : Fact Toured := .has [5, 27] (hasTour_of_numbers walk143 (by native_decide))

def walk144 : List Nat := unpack 140 [53, 54, 58, 59, 81, 82, 86, 87] 140 1
  0x134a5fd3d9902206590cb2010584d69a02cb082d34f7b21f659a584c8659a43efb2fef04d37ec1a5960b2269bcd37fa69dfbecfa6

def lemma124 : Fact Toured := .has [5, 28] (hasTour_of_numbers walk144 (by native_decide))

def walk145 : List Nat := unpack 145 [55, 56, 60, 61, 84, 85, 89, 90] 145 64
  0x20881969f60ded041966fbe68209a77f4c9a12ccb78269a02cb6596c89a0827cb4d3d21f659a5fd340416135a680b2c20b4d3df934fb

def lemma125 : Fact Toured := .has [5, 29] (hasTour_of_numbers walk145 (by native_decide))

def walk146 : List Nat := unpack 150 [57, 58, 62, 63, 87, 88, 92, 93] 150 61
  0x5a69efb0165bf34a5fd3d94b2206b4f668240d680b2c20b4d3df935a69db2d09bef04b2c81ad3defe824cb40b2d340416135936597efd3b

def lemma126 : Fact Toured := .has [5, 30] (hasTour_of_numbers walk146 (by native_decide))

def walk147 : List Nat := unpack 155 [59, 60, 64, 65, 90, 91, 95, 96] 155 32
  0x89a4d34efb06cefb082d34f7d934c9a12c134fa69db5bc12cd269bcd340416135a680b2c20b4d3dfbccb4d04f90659a43ecb5a69db2d09a64fb

def lemma127 : Fact Toured := .has [5, 31] (hasTour_of_numbers walk147 (by native_decide))

def walk148 : List Nat := unpack 160 [61, 62, 66, 67, 93, 94, 98, 99] 160 70
  0x1040cbf969eca597f4d3df4b2c21378206590cb2fe9a7b349a6934d265a6827c832cd21f7d96432c8659b290832cdf7cd37659b2f9beecb2d965b2cb

def lemma128 : Fact Toured := .has [5, 32] (hasTour_of_numbers walk148 (by native_decide))

def walk149 : List Nat := unpack 165 [63, 64, 68, 69, 96, 97, 101, 102] 165 66
  0xb2cfbe8089a77f7b269a4d34f668209f2d34f487d96696cb2d965b2fef04d349a6934d010584d69a02cb082d34f7e4d69a7d34efbec113265fd34f7d2cb

def lemma129 : Fact Toured := .has [5, 33] (hasTour_of_numbers walk149 (by native_decide))

def walk150 : List Nat := unpack 170 [65, 66, 70, 71, 99, 100, 104, 105] 170 74
  0x412cd3e9a77ecd269a77f4a5fde08269a4d349969a09f20cb3487df6590cb21966ca420cb37df34dd966cbe6fbb2cb6596cbf969ecb3e9932c20b4d3df602cb

def lemma130 : Fact Toured := .has [5, 34] (hasTour_of_numbers walk150 (by native_decide))

def walk151 : List Nat := unpack 175 [67, 68, 72, 73, 102, 103, 107, 108] 175 76
  0x822065a7d837b410659bef9a094bfa4134d269a4cb4d04f90659a43efb2c86590cb365210659bef9a6ecb365f37dd965b2cb65fde09a6934d3e9a77f4c9a12cd3b

def lemma131 : Fact Toured := .has [5, 35] (hasTour_of_numbers walk151 (by native_decide))

def walk152 : List Nat := unpack 180 [69, 70, 74, 75, 105, 106, 110, 111] 180 73
  0x169a7bec0596fcd297f4f65226934d269a4cb4d04f90659a43efb2d06596cbfbc12ccb4efd2208196432cd94841966fbe69bb2cd97cdf76596cb2fd9a76cb40165fbf7

def lemma132 : Fact Toured := .has [5, 36] (hasTour_of_numbers walk152 (by native_decide))

def walk153 : List Nat := unpack 195 [75, 76, 80, 81, 114, 115, 119, 120] 195 78
  0x89932da0441032c86596cb2d965bf29134d3bfbe9eca6cefb044134fa6934d269a4cb4d04f90659a43efb2c86590cb365210659bef9a6ecb365f37dd965b2cb6596cbf7fd34f7d2cb

def lemma133 : Fact Toured := .has [5, 39] (hasTour_of_numbers walk153 (by native_decide))

def removed195 : List Nat := [8, 9, 13, 14, 15, 16, 19, 20, 21, 22, 26, 27, 36]

def labels196 : List (Nat × Nat) := [(0, 1), (1, 2), (4, 3), (5, 4), (6, 5), (7, 6), (10, 7), (11,
    8), (24, 9), (25, 10), (28, 11), (29, 12), (30, 13), (31, 14), (34, 15), (35, 16), (17, 17), (2,
    17), (18, 17), (33, 17)]

def seeds197 : List Nat := [3, 0, 1, 4, 5, 6, 7, 10, 11, 24, 25, 28, 29, 30, 31, 34, 35, 2]

def lemma134 : Fact Toured := .lacks [6, 6] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [6, 6])) (.separator Evidence.removed195 Evidence.labels196
        Evidence.seeds197) (by native_decide) :)

def removed199 : List Nat := [2, 3, 4, 9, 10, 11, 16, 17, 18, 23, 24, 25, 30, 31, 32, 37, 38, 39,
    42]

def labels200 : List (Nat × Nat) := [(0, 1), (1, 2), (5, 3), (6, 4), (7, 5), (8, 6), (12, 7), (13,
    8), (14, 9), (15, 10), (19, 11), (20, 12), (21, 13), (22, 14), (26, 15), (27, 16), (28, 17),
    (29, 18), (33, 19), (34, 20), (35, 21), (36, 22), (40, 23)]

def seeds201 : List Nat := [41, 0, 1, 5, 6, 7, 8, 12, 13, 14, 15, 19, 20, 21, 22, 26, 27, 28, 29,
    33, 34, 35, 36, 40]

def lemma135 : Fact Toured := .lacks [6, 7] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [6, 7])) (.separator Evidence.removed199 Evidence.labels200
        Evidence.seeds201) (by native_decide) :)

def removed203 : List Nat := [3, 4, 11, 12, 18, 19, 20, 21, 26, 27, 28, 29, 35, 36, 43, 44, 48]

def labels204 : List (Nat × Nat) := [(0, 1), (1, 2), (6, 3), (7, 4), (9, 5), (14, 6), (17, 7), (22,
    8), (25, 9), (30, 10), (33, 11), (38, 12), (40, 13), (41, 14), (46, 15), (47, 16), (24, 17), (2,
    17), (5, 18), (31, 18), (8, 19), (34, 19), (32, 20), (10, 20), (13, 21), (39, 21), (37, 22),
    (15, 22), (16, 23), (42, 23)]

def seeds205 : List Nat := [23, 0, 1, 6, 7, 9, 14, 17, 22, 25, 30, 33, 38, 40, 41, 46, 47, 2, 5, 8,
    10, 13, 15, 16]

def lemma136 : Fact Toured := .lacks [6, 8] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [6, 8])) (.separator Evidence.removed203 Evidence.labels204
        Evidence.seeds205) (by native_decide) :)

def removed207 : List Nat := [11, 15, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32,
    33, 34, 35, 38, 42, 54]

def labels208 : List (Nat × Nat) := [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 7), (7, 8),
    (8, 9), (9, 10), (13, 11), (17, 12), (36, 13), (40, 14), (44, 15), (45, 16), (46, 17), (47, 18),
    (48, 19), (49, 20), (50, 21), (51, 22), (52, 23), (53, 24), (10, 25), (43, 25), (14, 25), (39,
    25)]

def seeds209 : List Nat := [12, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 17, 36, 40, 44, 45, 46, 47, 48,
    49, 50, 51, 52, 53, 10]

def lemma137 : Fact Toured := .lacks [6, 9] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [6, 9])) (.separator Evidence.removed207 Evidence.labels208
        Evidence.seeds209) (by native_decide) :)

def removed211 : List Nat := [12, 13, 16, 17, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32,
    33, 34, 35, 36, 37, 38, 39, 42, 43, 46, 47, 60]

def labels212 : List (Nat × Nat) := [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 7), (7, 8),
    (8, 9), (9, 10), (10, 11), (11, 12), (14, 13), (15, 14), (18, 15), (19, 16), (40, 17), (41, 18),
    (44, 19), (45, 20), (48, 21), (49, 22), (50, 23), (51, 24), (52, 25), (53, 26), (54, 27), (55,
    28), (56, 29), (57, 30), (58, 31)]

def seeds213 : List Nat := [59, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 14, 15, 18, 19, 40, 41, 44,
    45, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58]

def lemma138 : Fact Toured := .lacks [6, 10] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [6, 10])) (.separator Evidence.removed211 Evidence.labels212
        Evidence.seeds213) (by native_decide) :)

def removed215 : List Nat := [14, 18, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36,
    37, 38, 39, 40, 41, 42, 43, 47, 51, 66]

def labels216 : List (Nat × Nat) := [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 7), (7, 8),
    (8, 9), (9, 10), (10, 11), (12, 12), (16, 13), (20, 14), (45, 15), (49, 16), (53, 17), (55, 18),
    (56, 19), (57, 20), (58, 21), (59, 22), (60, 23), (61, 24), (62, 25), (63, 26), (64, 27), (65,
    28), (50, 29), (19, 29), (54, 29), (11, 29), (46, 29), (15, 29)]

def seeds217 : List Nat := [13, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 16, 20, 45, 49, 53, 55, 56,
    57, 58, 59, 60, 61, 62, 63, 64, 65, 11]

def lemma139 : Fact Toured := .lacks [6, 11] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [6, 11])) (.separator Evidence.removed215 Evidence.labels216
        Evidence.seeds217) (by native_decide) :)

def removed219 : List Nat := [16, 17, 18, 23, 24, 25, 30, 31, 32, 49]

def labels220 : List (Nat × Nat) := [(0, 1), (1, 2), (5, 3), (6, 4), (7, 5), (8, 6), (12, 7), (13,
    8), (35, 9), (36, 10), (40, 11), (41, 12), (42, 13), (43, 14), (47, 15), (48, 16), (33, 17), (2,
    17), (4, 17), (38, 17), (10, 17), (44, 17), (46, 17), (15, 17), (19, 17), (21, 17), (27, 17),
    (29, 17)]

def seeds221 : List Nat := [3, 0, 1, 5, 6, 7, 8, 12, 13, 35, 36, 40, 41, 42, 43, 47, 48, 2]

def lemma140 : Fact Toured := .lacks [7, 7] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [7, 7])) (.separator Evidence.removed219 Evidence.labels220
        Evidence.seeds221) (by native_decide) :)

def removed223 : List Nat := [16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32,
    33, 34, 35, 36, 37, 38, 39, 56]

def labels224 : List (Nat × Nat) := [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 7), (7, 8),
    (8, 9), (9, 10), (10, 11), (11, 12), (12, 13), (13, 14), (14, 15), (15, 16), (40, 17), (41, 18),
    (42, 19), (43, 20), (44, 21), (45, 22), (46, 23), (47, 24), (48, 25), (49, 26), (50, 27), (51,
    28), (52, 29), (53, 30), (54, 31)]

def seeds225 : List Nat := [55, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 40, 41, 42,
    43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54]

def lemma141 : Fact Toured := .lacks [7, 8] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [7, 8])) (.separator Evidence.removed223 Evidence.labels224
        Evidence.seeds225) (by native_decide) :)

def removed227 : List Nat := [18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34,
    35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 63]

def labels228 : List (Nat × Nat) := [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 7), (7, 8),
    (8, 9), (9, 10), (10, 11), (11, 12), (12, 13), (13, 14), (14, 15), (15, 16), (16, 17), (17, 18),
    (45, 19), (46, 20), (47, 21), (48, 22), (49, 23), (50, 24), (51, 25), (52, 26), (53, 27), (54,
    28), (55, 29), (56, 30), (57, 31), (58, 32), (59, 33), (60, 34), (61, 35)]

def seeds229 : List Nat := [62, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 45,
    46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61]

def lemma142 : Fact Toured := .lacks [7, 9] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [7, 9])) (.separator Evidence.removed227 Evidence.labels228
        Evidence.seeds229) (by native_decide) :)

def removed231 : List Nat := [20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36,
    37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 70]

def labels232 : List (Nat × Nat) := [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 7), (7, 8),
    (8, 9), (9, 10), (10, 11), (11, 12), (12, 13), (13, 14), (14, 15), (15, 16), (16, 17), (17, 18),
    (18, 19), (19, 20), (50, 21), (51, 22), (52, 23), (53, 24), (54, 25), (55, 26), (56, 27), (57,
    28), (58, 29), (59, 30), (60, 31), (61, 32), (62, 33), (63, 34), (64, 35), (65, 36), (66, 37),
    (67, 38), (68, 39)]

def seeds233 : List Nat := [69, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18,
    19, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68]

def lemma143 : Fact Toured := .lacks [7, 10] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [7, 10])) (.separator Evidence.removed231 Evidence.labels232
        Evidence.seeds233) (by native_decide) :)

def removed235 : List Nat := [22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38,
    39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 77]

def labels236 : List (Nat × Nat) := [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6), (6, 7), (7, 8),
    (8, 9), (9, 10), (10, 11), (11, 12), (12, 13), (13, 14), (14, 15), (15, 16), (16, 17), (17, 18),
    (18, 19), (19, 20), (20, 21), (21, 22), (55, 23), (56, 24), (57, 25), (58, 26), (59, 27), (60,
    28), (61, 29), (62, 30), (63, 31), (64, 32), (65, 33), (66, 34), (67, 35), (68, 36), (69, 37),
    (70, 38), (71, 39), (72, 40), (73, 41), (74, 42), (75, 43)]

def seeds237 : List Nat := [76, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18,
    19, 20, 21, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75]

def lemma144 : Fact Toured := .lacks [7, 11] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [7, 11])) (.separator Evidence.removed235 Evidence.labels236
        Evidence.seeds237) (by native_decide) :)

def removed239 : List Nat := [3, 4, 18, 19, 20, 21, 24, 26, 27, 28, 29, 31, 32, 34, 35, 36, 37, 39,
    42, 43, 44, 45, 59, 60, 64]

def labels240 : List (Nat × Nat) := [(0, 1), (1, 2), (2, 3), (5, 4), (6, 5), (7, 6), (8, 7), (9, 8),
    (10, 9), (13, 10), (14, 11), (15, 12), (16, 13), (17, 14), (22, 15), (23, 16), (40, 17), (41,
    18), (46, 19), (47, 20), (48, 21), (49, 22), (50, 23), (53, 24), (54, 25), (55, 26), (56, 27),
    (57, 28), (58, 29), (61, 30), (62, 31), (63, 32), (33, 33), (11, 33), (52, 33), (30, 33)]

def seeds241 : List Nat := [12, 0, 1, 2, 5, 6, 7, 8, 9, 10, 13, 14, 15, 16, 17, 22, 23, 40, 41, 46,
    47, 48, 49, 50, 53, 54, 55, 56, 57, 58, 61, 62, 63, 11]

def lemma145 : Fact Toured := .lacks [8, 8] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [8, 8])) (.separator Evidence.removed239 Evidence.labels240
        Evidence.seeds241) (by native_decide) :)

def removed243 : List Nat := [4, 21, 22, 23, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40,
    41, 42, 43, 44, 48, 49, 50, 67, 72]

def labels244 : List (Nat × Nat) := [(0, 1), (1, 2), (2, 3), (6, 4), (7, 5), (8, 6), (9, 7), (10,
    8), (11, 9), (12, 10), (13, 11), (14, 12), (15, 13), (16, 14), (17, 15), (19, 16), (25, 17),
    (46, 18), (52, 19), (54, 20), (55, 21), (56, 22), (57, 23), (58, 24), (59, 25), (60, 26), (61,
    27), (62, 28), (63, 29), (64, 30), (65, 31), (69, 32), (70, 33), (71, 34), (18, 35), (3, 35),
    (68, 35), (53, 35), (24, 35), (47, 35)]

def seeds245 : List Nat := [5, 0, 1, 2, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 19, 25, 46, 52,
    54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 69, 70, 71, 3]

def lemma146 : Fact Toured := .lacks [8, 9] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [8, 9])) (.separator Evidence.removed243 Evidence.labels244
        Evidence.seeds245) (by native_decide) :)

def removed247 : List Nat := [4, 5, 20, 23, 24, 25, 26, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39,
    40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 53, 54, 55, 56, 59, 74, 75, 80]

def labels248 : List (Nat × Nat) := [(0, 1), (1, 2), (2, 3), (3, 4), (6, 5), (7, 6), (8, 7), (9, 8),
    (10, 9), (11, 10), (12, 11), (13, 12), (14, 13), (15, 14), (16, 15), (17, 16), (18, 17), (19,
    18), (21, 19), (22, 20), (27, 21), (28, 22), (51, 23), (52, 24), (57, 25), (58, 26), (60, 27),
    (61, 28), (62, 29), (63, 30), (64, 31), (65, 32), (66, 33), (67, 34), (68, 35), (69, 36), (70,
    37), (71, 38), (72, 39), (73, 40), (76, 41), (77, 42), (78, 43)]

def seeds249 : List Nat := [79, 0, 1, 2, 3, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 21,
    22, 27, 28, 51, 52, 57, 58, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 76, 77, 78]

def lemma147 : Fact Toured := .lacks [8, 10] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [8, 10])) (.separator Evidence.removed247 Evidence.labels248
        Evidence.seeds249) (by native_decide) :)

def removed251 : List Nat := [5, 22, 26, 27, 28, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44,
    45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 59, 60, 61, 65, 82, 88]

def labels252 : List (Nat × Nat) := [(1, 1), (2, 2), (3, 3), (7, 4), (8, 5), (9, 6), (11, 7), (12,
    8), (13, 9), (14, 10), (15, 11), (16, 12), (17, 13), (18, 14), (19, 15), (20, 16), (21, 17),
    (24, 18), (30, 19), (57, 20), (63, 21), (66, 22), (67, 23), (68, 24), (69, 25), (70, 26), (71,
    27), (72, 28), (73, 29), (74, 30), (75, 31), (76, 32), (78, 33), (79, 34), (80, 35), (84, 36),
    (85, 37), (86, 38), (0, 39), (81, 39), (6, 39), (87, 39), (56, 39), (25, 39), (62, 39), (31,
    39)]

def seeds253 : List Nat := [4, 1, 2, 3, 7, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 24, 30,
    57, 63, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 78, 79, 80, 84, 85, 86, 0]

def lemma148 : Fact Toured := .lacks [8, 11] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [8, 11])) (.separator Evidence.removed251 Evidence.labels252
        Evidence.seeds253) (by native_decide) :)

def removed255 : List Nat := [3, 4, 5, 13, 21, 22, 23, 27, 29, 30, 31, 32, 33, 35, 36, 37, 38, 39,
    40, 41, 42, 43, 44, 45, 47, 48, 49, 50, 51, 53, 57, 58, 59, 67, 75, 76, 77, 81]

def labels256 : List (Nat × Nat) := [(0, 1), (1, 2), (2, 3), (6, 4), (7, 5), (8, 6), (9, 7), (10,
    8), (11, 9), (12, 10), (14, 11), (15, 12), (16, 13), (17, 14), (18, 15), (19, 16), (20, 17),
    (24, 18), (25, 19), (26, 20), (28, 21), (34, 22), (46, 23), (52, 24), (54, 25), (55, 26), (56,
    27), (60, 28), (61, 29), (62, 30), (63, 31), (64, 32), (65, 33), (66, 34), (68, 35), (69, 36),
    (70, 37), (71, 38), (72, 39), (73, 40), (74, 41), (78, 42), (79, 43)]

def seeds257 : List Nat := [80, 0, 1, 2, 6, 7, 8, 9, 10, 11, 12, 14, 15, 16, 17, 18, 19, 20, 24, 25,
    26, 28, 34, 46, 52, 54, 55, 56, 60, 61, 62, 63, 64, 65, 66, 68, 69, 70, 71, 72, 73, 74, 78, 79]

def lemma149 : Fact Toured := .lacks [9, 9] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [9, 9])) (.separator Evidence.removed255 Evidence.labels256
        Evidence.seeds257) (by native_decide) :)

def removed259 : List Nat := [4, 5, 24, 25, 30, 33, 34, 35, 36, 39, 40, 41, 42, 43, 44, 45, 46, 47,
    48, 49, 50, 53, 54, 55, 56, 59, 64, 65, 84, 85, 90]

def labels260 : List (Nat × Nat) := [(1, 1), (2, 2), (7, 3), (8, 4), (10, 5), (11, 6), (12, 7), (13,
    8), (16, 9), (17, 10), (18, 11), (19, 12), (21, 13), (22, 14), (27, 15), (28, 16), (61, 17),
    (62, 18), (67, 19), (68, 20), (70, 21), (71, 22), (72, 23), (73, 24), (76, 25), (77, 26), (78,
    27), (79, 28), (81, 29), (82, 30), (87, 31), (88, 32), (0, 33), (32, 33), (66, 33), (89, 33),
    (6, 33), (38, 33), (74, 33), (15, 33), (51, 33), (83, 33), (23, 33), (57, 33), (60, 33), (29,
    33)]

def seeds261 : List Nat := [3, 1, 2, 7, 8, 10, 11, 12, 13, 16, 17, 18, 19, 21, 22, 27, 28, 61, 62,
    67, 68, 70, 71, 72, 73, 76, 77, 78, 79, 81, 82, 87, 88, 0]

def lemma150 : Fact Toured := .lacks [9, 10] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [9, 10])) (.separator Evidence.removed259 Evidence.labels260
        Evidence.seeds261) (by native_decide) :)

def senders263 : List Nat := [0, 4, 6, 8, 9, 10, 11, 12, 14, 15, 16, 18, 20, 21, 22, 24, 26, 28, 30,
    31, 32, 34, 42, 56, 64, 66, 70, 72, 74, 75, 76, 77, 78, 80, 81, 82, 84, 86, 87, 88, 90, 92, 94,
    96, 98]

def receivers264 : List Nat := [3, 7, 25, 29, 35, 37, 39, 40, 41, 43, 45, 46, 47, 49, 50, 51, 53,
    55, 57, 59, 61, 62, 63, 65, 69, 73, 91, 95, 99]

def lemma151 : Fact Toured := .lacks [9, 11] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [9, 11])) (.hall Evidence.senders263 Evidence.receivers264) (by
        native_decide) :)

def senders266 : List Nat := [0, 1, 10, 12, 13, 17, 18, 22, 23, 24, 25, 34, 35, 72, 73, 82, 84, 89,
    90, 95, 96, 107]

def receivers267 : List Nat := [38, 39, 44, 51, 52, 55, 56, 62, 63, 68, 69, 108]

def lemma152 : Fact Toured := .lacks [9, 12] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [9, 12])) (.hall Evidence.senders266 Evidence.receivers267) (by
        native_decide) :)

def removed269 : List Nat := [3, 9, 17, 21, 29, 35, 41, 43, 47, 49, 55, 57, 59, 61, 67, 69, 73, 75,
    81, 87, 95, 99, 107, 113, 117]

def labels270 : List (Nat × Nat) := [(0, 1), (6, 2), (12, 3), (14, 4), (18, 5), (20, 6), (24, 7),
    (26, 8), (32, 9), (38, 10), (40, 11), (50, 12), (58, 13), (66, 14), (76, 15), (78, 16), (84,
    17), (90, 18), (92, 19), (96, 20), (98, 21), (102, 22), (104, 23), (110, 24), (116, 25)]

def seeds271 : List Nat := [1, 0, 6, 12, 14, 18, 20, 24, 26, 32, 38, 40, 50, 58, 66, 76, 78, 84, 90,
    92, 96, 98, 102, 104, 110, 116]

def lemma153 : Fact Toured := .lacks [9, 13] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [9, 13])) (.separator Evidence.removed269 Evidence.labels270
        Evidence.seeds271) (by native_decide) :)

def senders273 : List Nat := [0, 1, 6, 7, 12, 13, 14, 15, 16, 19, 20, 21, 22, 25, 26, 27, 28, 29,
    34, 35, 40, 41, 43, 54, 71, 82, 84, 85, 90, 91, 96, 97, 98, 99, 100, 103, 104, 105, 106, 109,
    110, 111, 112, 113, 118, 119, 125]

def receivers274 : List Nat := [3, 10, 31, 38, 44, 45, 46, 47, 50, 51, 52, 53, 59, 60, 65, 66, 72,
    73, 74, 75, 78, 79, 80, 81, 87, 94, 115, 122, 126]

def lemma154 : Fact Toured := .lacks [9, 14] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [9, 14])) (.hall Evidence.senders273 Evidence.receivers274) (by
        native_decide) :)

def removed276 : List Nat := [3, 5, 9, 11, 19, 25, 33, 35, 39, 41, 45, 47, 49, 51, 53, 55, 57, 59,
    61, 63, 65, 67, 69, 71, 73, 75, 77, 79, 81, 83, 85, 87, 89, 93, 95, 99, 101, 109, 115, 123, 125,
    129, 131, 135]

def labels277 : List (Nat × Nat) := [(0, 1), (2, 2), (6, 3), (8, 4), (12, 5), (14, 6), (16, 7), (18,
    8), (20, 9), (22, 10), (24, 11), (26, 12), (28, 13), (30, 14), (32, 15), (36, 16), (38, 17),
    (42, 18), (44, 19), (46, 20), (52, 21), (58, 22), (76, 23), (82, 24), (88, 25), (90, 26), (92,
    27), (96, 28), (98, 29), (102, 30), (104, 31), (106, 32), (108, 33), (110, 34), (112, 35), (114,
    36), (116, 37), (118, 38), (120, 39), (122, 40), (126, 41), (128, 42), (132, 43), (134, 44)]

def seeds278 : List Nat := [1, 0, 2, 6, 8, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 36, 38, 42,
    44, 46, 52, 58, 76, 82, 88, 90, 92, 96, 98, 102, 104, 106, 108, 110, 112, 114, 116, 118, 120,
    122, 126, 128, 132, 134]

def lemma155 : Fact Toured := .lacks [9, 15] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [9, 15])) (.separator Evidence.removed276 Evidence.labels277
        Evidence.seeds278) (by native_decide) :)

def senders280 : List Nat := [0, 1, 14, 15, 16, 17, 21, 22, 25, 26, 30, 31, 32, 33, 46, 47, 96, 97,
    110, 111, 112, 113, 117, 118, 121, 122, 126, 127, 128, 142, 143]

def receivers281 : List Nat := [50, 51, 60, 61, 67, 68, 71, 72, 75, 76, 82, 83, 92, 93, 144]

def lemma156 : Fact Toured := .lacks [9, 16] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [9, 16])) (.hall Evidence.senders280 Evidence.receivers281) (by
        native_decide) :)

def senders283 : List Nat := [0, 1, 2, 4, 6, 8, 10, 12, 14, 15, 16, 17, 18, 20, 22, 23, 24, 26, 27,
    28, 30, 32, 33, 34, 35, 36, 38, 40, 42, 44, 46, 48, 49, 50, 52, 56, 58, 60, 62, 66, 74, 78, 86,
    90, 92, 94, 96, 100, 102, 103, 104, 106, 108, 110, 112, 114, 116, 117, 118, 119, 120, 122, 124,
    125, 126, 128, 129, 130, 132, 134, 135, 136, 138, 140, 142, 144, 146, 148, 150, 151, 152]

def receivers284 : List Nat := [3, 5, 7, 9, 11, 13, 21, 25, 29, 37, 39, 41, 43, 45, 47, 51, 53, 54,
    55, 57, 59, 61, 63, 64, 65, 67, 69, 71, 72, 73, 75, 76, 77, 79, 80, 81, 83, 85, 87, 88, 89, 91,
    93, 95, 97, 98, 99, 101, 105, 107, 109, 111, 113, 115, 123, 127, 131, 139, 141, 143, 145, 147,
    149, 153]

def lemma157 : Fact Toured := .lacks [9, 17] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .path none none [] [])
    ((leaper 2 3).numbering (box [9, 17])) (.hall Evidence.senders283 Evidence.receivers284) (by
        native_decide) :)

def proof288 : Linear.Proof := .read "" (include_str "ZebraOpen/rules286.txt") (include_str
    "ZebraOpen/steps287.txt")

def lemma158 : Fact Toured := .lacks [9, 19] (Problem.no_tour_by_inequalities (Problem.mk .path none
    none [] [])
    ((leaper 2 3).numbering (box [9, 19])) [] Evidence.proof288 (by native_decide) :)

def proof292 : Linear.Proof := .read "" (include_str "ZebraOpen/rules290.txt") (include_str
    "ZebraOpen/steps291.txt")

def lemma159 : Fact Toured := .lacks [11, 11] (Problem.no_tour_by_inequalities (Problem.mk .path
    none none [] [])
    ((leaper 2 3).numbering (box [11, 11])) [] Evidence.proof292 (by native_decide) :)

def proof296 : Linear.Proof := .read "" (include_str "ZebraOpen/rules294.txt") (include_str
    "ZebraOpen/steps295.txt")

def lemma160 : Fact Toured := .lacks [12, 12] (Problem.no_tour_by_inequalities (Problem.mk .path
    none none [] [])
    ((leaper 2 3).numbering (box [12, 12])) [] Evidence.proof296 (by native_decide) :)

def proof300 : Linear.Proof := .read "" (include_str "ZebraOpen/rules298.txt") (include_str
    "ZebraOpen/steps299.txt")

def lemma161 : Fact Toured := .lacks [13, 13] (Problem.no_tour_by_inequalities (Problem.mk .path
    none none [] [])
    ((leaper 2 3).numbering (box [13, 13])) [] Evidence.proof300 (by native_decide) :)

def facts : List (Fact Toured) := inAnyOrder [lemma1, lemma2, lemma3, lemma4, lemma5, lemma6,
    lemma7, lemma8, lemma9, lemma10, lemma11, lemma12, lemma13, lemma14, lemma15, lemma16, lemma17,
    lemma18, lemma19, lemma20, lemma21, lemma22, lemma23, lemma24, lemma25, lemma26, lemma27,
    lemma28, lemma29, lemma30, lemma31, lemma32, lemma33, lemma34, lemma35, lemma36, lemma37,
    lemma38, lemma39, lemma40, lemma41, lemma42, lemma43, lemma44, lemma45, lemma46, lemma47,
    lemma48, lemma49, lemma50, lemma51, lemma52, lemma53, lemma54, lemma55, lemma56, lemma57,
    lemma58, lemma59, lemma60, lemma61, lemma62, lemma63, lemma64, lemma65, lemma66, lemma67,
    lemma68, lemma69, lemma70, lemma71, lemma72, lemma73, lemma74, lemma75, lemma76, lemma77,
    lemma78, lemma79, lemma80, lemma81, lemma82, lemma83, lemma84, lemma85, lemma86, lemma87,
    lemma88, lemma89, lemma90, lemma91, lemma92, lemma93, lemma94, lemma95, lemma96, lemma97,
    lemma98, lemma99, lemma100, lemma101, lemma102, lemma103, lemma104, lemma105, lemma106,
    lemma107, lemma108, lemma109, lemma110, lemma111, lemma112, lemma113, lemma114, lemma115,
    lemma116, lemma117, lemma118, lemma119, lemma120, lemma121, lemma122, lemma123, lemma124,
    lemma125, lemma126, lemma127, lemma128, lemma129, lemma130, lemma131, lemma132, lemma133,
    lemma134, lemma135, lemma136, lemma137, lemma138, lemma139, lemma140, lemma141, lemma142,
    lemma143, lemma144, lemma145, lemma146, lemma147, lemma148, lemma149, lemma150, lemma151,
    lemma152, lemma153, lemma154, lemma155, lemma156, lemma157, lemma158, lemma159, lemma160,
    lemma161]

def whole : Classification := ⟨[.letter 0, .letter 1], true, [[(.letter 0, ⟨1, 0⟩), (.letter 1, ⟨3,
    1⟩)], [(.letter 0, ⟨2, 0⟩)], [(.letter 0, ⟨3, 0⟩)], [(.letter 0, ⟨4, 0⟩)], [(.letter 0, ⟨6,
    0⟩)], [(.letter 0, ⟨7, 0⟩)], [(.letter 0, ⟨8, 0⟩)], [(.letter 1, ⟨2, 0⟩)], [(.letter 1, ⟨6,
    0⟩)], [(.letter 1, ⟨7, 0⟩)], [(.letter 1, ⟨8, 0⟩)], [(.letter 0, ⟨5, 0⟩), (.letter 1, ⟨5, 0⟩)],
    [(.letter 0, ⟨5, 0⟩), (.letter 1, ⟨9, 0⟩)], [(.letter 0, ⟨5, 0⟩), (.letter 1, ⟨10, 0⟩)],
    [(.letter 0, ⟨5, 0⟩), (.letter 1, ⟨11, 0⟩)], [(.letter 0, ⟨5, 0⟩), (.letter 1, ⟨12, 0⟩)],
    [(.letter 0, ⟨5, 0⟩), (.letter 1, ⟨13, 0⟩)], [(.letter 0, ⟨5, 0⟩), (.letter 1, ⟨14, 0⟩)],
    [(.letter 0, ⟨5, 0⟩), (.letter 1, ⟨15, 0⟩)], [(.letter 0, ⟨9, 0⟩), (.letter 1, ⟨9, 0⟩)],
    [(.letter 0, ⟨9, 0⟩), (.letter 1, ⟨10, 0⟩)], [(.letter 0, ⟨9, 0⟩), (.letter 1, ⟨11, 0⟩)],
    [(.letter 0, ⟨9, 0⟩), (.letter 1, ⟨12, 0⟩)], [(.letter 0, ⟨9, 0⟩), (.letter 1, ⟨13, 0⟩)],
    [(.letter 0, ⟨9, 0⟩), (.letter 1, ⟨14, 0⟩)], [(.letter 0, ⟨9, 0⟩), (.letter 1, ⟨15, 0⟩)],
    [(.letter 0, ⟨9, 0⟩), (.letter 1, ⟨16, 0⟩)], [(.letter 0, ⟨9, 0⟩), (.letter 1, ⟨17, 0⟩)],
    [(.letter 0, ⟨9, 0⟩), (.letter 1, ⟨19, 0⟩)], [(.letter 0, ⟨11, 0⟩), (.letter 1, ⟨11, 0⟩)],
    [(.letter 0, ⟨12, 0⟩), (.letter 1, ⟨12, 0⟩)], [(.letter 0, ⟨13, 0⟩), (.letter 1, ⟨13, 0⟩)]], []⟩

theorem covered : Evidence.whole.check 2 Evidence.facts := (by native_decide)

end Evidence

theorem claim :
    ∀ M N : Nat, 1 ≤ M → M ≤ N →
    (HasTour ((leaper 2 3).on (box [M, N])) .path ↔
      ¬ ((M = 1 ∧ 3 ≤ N) ∨ M = 2 ∨ M = 3 ∨ M = 4 ∨ M = 6 ∨ M = 7 ∨ M = 8 ∨ N = 2 ∨ N = 6
        ∨ N = 7 ∨ N = 8 ∨ (M = 5 ∧ N = 5) ∨ (M = 5 ∧ N = 9) ∨ (M = 5 ∧ N = 10) ∨
        (M = 5 ∧ N = 11) ∨ (M = 5 ∧ N = 12) ∨ (M = 5 ∧ N = 13) ∨ (M = 5 ∧ N = 14) ∨
        (M = 5 ∧ N = 15) ∨ (M = 9 ∧ N = 9) ∨ (M = 9 ∧ N = 10) ∨ (M = 9 ∧ N = 11) ∨
        (M = 9 ∧ N = 12) ∨ (M = 9 ∧ N = 13) ∨ (M = 9 ∧ N = 14) ∨ (M = 9 ∧ N = 15) ∨
        (M = 9 ∧ N = 16) ∨ (M = 9 ∧ N = 17) ∨ (M = 9 ∧ N = 19) ∨ (M = 11 ∧ N = 11) ∨
        (M = 12 ∧ N = 12) ∨ (M = 13 ∧ N = 13))) :=
  fun M N hM hN => (Evidence.whole.sound _ Evidence.covered [M, N] rfl ⟨hM, hN, trivial⟩ id)

end Hamtour.ZebraOpen
