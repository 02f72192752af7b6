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

/-! # The zebra's closed tours

Written by scripts/make_theorems.py, from a certificate. -/

namespace Hamtour.Zebra

set_option maxRecDepth 100000

namespace Evidence

open Sizes

abbrev Toured := OnBox (leaper 2 3) .cycle

def lemma1 : Fact Toured := .colours [⟨1, 2⟩, ⟨1, 2⟩] (by decide +kernel)

def walk1 : List Nat := unpack 100 [17, 23, 28, 32, 68, 72, 77, 83] 100 0
  0x1d6161899fae50a79f30c5d7cf097915ac0c5e515e79aeb9a2ceb0afaf9e745061833cd187b

def lemma2 : Fact Toured := .tiles [⟨10, 10⟩, ⟨10, 10⟩] [⟨[walk1], [[[70, 93, 2, 25]], [[9, 37, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk1], [[[70, 93, 2, 25]], [[9, 37, 22, 50]]]⟩,
    ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk2 : List Nat := unpack 110 [19, 25, 31, 35, 75, 79, 85, 91] 110 0
  0x7584bc8829ef3dd74c5101a65cb3cd75f3a0fb1415e5f34f9a2830cb9e5face881aefe59eb0c218a7b

def lemma3 : Fact Toured := .tiles [⟨10, 10⟩, ⟨11, 10⟩] [⟨[walk2], [[[77, 102, 2, 27]], [[10, 41,
    22, 50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk2], [[[77, 102, 2, 27]], [[10, 41, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk3 : List Nat := unpack 130 [23, 29, 37, 41, 89, 93, 101, 107] 130 0
  0x97bcf75d314459eb0c3d64cd360821efac216b7748c218451675dd30a79eebad29a0c1027dfd32e88b3ba444fbc32e79

def lemma4 : Fact Toured := .tiles [⟨10, 10⟩, ⟨13, 10⟩] [⟨[walk3], [[[91, 120, 2, 31]], [[12, 49,
    22, 50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk3], [[[91, 120, 2, 31]], [[12, 49, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk4 : List Nat := unpack 140 [25, 31, 40, 44, 96, 100, 109, 115] 140 0
  0x161833c2ba7ac99a2830cb9e50429e7fae6194519f6843d61bde44593ef0a2c30c5d7cf3461eb4af35dd36650a741f28cf3597efb

def lemma5 : Fact Toured := .tiles [⟨10, 10⟩, ⟨14, 10⟩] [⟨[walk4], [[[98, 129, 2, 33]], [[13, 53,
    22, 50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk4], [[[98, 129, 2, 33]], [[13, 53, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk5 : List Nat := unpack 150 [27, 33, 43, 47, 103, 107, 117, 123] 150 0
  0x5862ea2d9e68c3e75053d429e12b079f9d82282bcf35d73457d7cf0a0fb17ce8ca144695e6be629eb9a2830cb9e74519e79dcf0853cf987b

def lemma6 : Fact Toured := .tiles [⟨10, 10⟩, ⟨15, 10⟩] [⟨[walk5], [[[105, 138, 2, 35]], [[14, 57,
    22, 50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk5], [[[105, 138, 2, 35]], [[14, 57, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk6 : List Nat := unpack 160 [29, 35, 46, 50, 110, 114, 125, 131] 160 0
  0x12282baf3cee79d7f3a3040f3ec11450a79f30d220bfa8216b094d74c29e7baeb0c28b0c3174c53cf5e51418606f2de72d6108d2bcd77f4cf3461e7b

def lemma7 : Fact Toured := .tiles [⟨10, 10⟩, ⟨16, 10⟩] [⟨[walk6], [[[112, 147, 2, 37]], [[15, 61,
    22, 50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk6], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk7 : List Nat := unpack 170 [31, 37, 49, 53, 117, 121, 133, 139] 170 0
  0xc2fca2f9e68c35e12b069a0fb043d74c5185d4f794505269a33eba79eebac35861e53de183030d2d65bc4fbf965a579aea1973afb430b2bcf35d73ec10b079

def lemma8 : Fact Toured := .tiles [⟨10, 10⟩, ⟨17, 10⟩] [⟨[walk7], [[[121, 158, 0, 37]], [[16, 65,
    22, 50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk7], [[[121, 158, 0, 37]], [[16, 65, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk8 : List Nat := unpack 180 [33, 39, 52, 56, 124, 128, 141, 147] 180 0
  0x2034d9965d2cf586114579eebbae9a33eba79eebac37884af35cf7ec10f5d318610cb9d74f79450c2dfd1640d3218620bae7d8204f9efe5865cff12ef0a7997287bcd1

def lemma9 : Fact Toured := .tiles [⟨10, 10⟩, ⟨18, 10⟩] [⟨[walk8], [[[127, 166, 3, 42]], [[17, 69,
    22, 50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk8], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk9 : List Nat := unpack 190 [35, 41, 55, 59, 131, 135, 149, 155] 190 0
  0x5860cd09583cf94519f686104a6baf35867ac30b7cfd145050618b98a144517d79e6b2f08b0c4cf34d9943ca79eebac30deb5cc99f748230c21e7c85acb9a65ce8cfa8a28616fb

def lemma10 : Fact Toured := .tiles [⟨10, 10⟩, ⟨19, 10⟩] [⟨[walk9], [[[133, 174, 2, 43]], [[18, 73,
    22, 50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk9], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk10 : List Nat := unpack 154 [25, 31, 40, 44, 110, 114, 123, 129] 154 0
  0x5067821eba0a6a2bcf3467899b2b2bad2679a7ece5a12c3d159730c5145f5cfba614c5da14c6b0875df0c19d298d665dd3465935f3ef0a2bafb

def walk11 : List Nat := unpack 110 [17, 23, 28, 32, 78, 82, 87, 93] 110 0
  0x5dd153c30679d34188aea19a1045d5e68fb328595e5cf3a28cba2a114d79e10c228af3d67454bca62b

def lemma11 : Fact Toured := .tiles [⟨11, 10⟩, ⟨14, 10⟩] [⟨[walk10], [[[112, 143, 2, 33]], [[11, 55,
    20, 52]]]⟩, ⟨[walk11], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk4], [[[98, 129, 2, 33]], [[13, 53, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk12 : List Nat := unpack 176 [29, 35, 46, 50, 126, 130, 141, 147] 176 0
  0x1419e28a185f853144508d29aeba28cc410c2cbfbc3028998629a8af3cd1862ebe79f34dd443d428ac2084595e68d3145f5ceb339686857ceba0c33450575e7442cb

def lemma12 : Fact Toured := .tiles [⟨11, 10⟩, ⟨16, 10⟩] [⟨[walk12], [[[128, 163, 2, 37]], [[13, 63,
    20, 52]]]⟩, ⟨[walk11], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk6], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk13 : List Nat := unpack 198 [33, 39, 52, 56, 142, 146, 159, 165] 198 0
  0x50628a2cf586189aebe79fb143135f3efd9d76145099ae74f69e7baeb40b4aeb46bf288a28be79d75d3467d159695b116eebb29684b143144d7d73ae97e14c51145d7b33cebae8a33ed3

def lemma13 : Fact Toured := .tiles [⟨11, 10⟩, ⟨18, 10⟩] [⟨[walk13], [[[144, 183, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk11], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk8], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk14 : List Nat := unpack 182 [25, 31, 40, 44, 138, 142, 151, 157] 182 0
  0x5c19b2c0823ef9d651430f4fd1982a6f13461af09e50cd87b1614d615f5e69ca28612977e1a1e9e04587ccba21fa5e786165879eba829618d75c18669bbc1026bae699d3

def walk15 : List Nat := unpack 130 [17, 23, 28, 32, 98, 102, 107, 113] 130 0
  0x5d58634f3a851f73ce8a32e887af21dde0cc15d730c5d798315ebaf28a9a75d430f7982bac28af3d653d00eee519674d3

def lemma14 : Fact Toured := .tiles [⟨13, 10⟩, ⟨14, 10⟩] [⟨[walk14], [[[140, 171, 2, 33]], [[11, 55,
    20, 52]]]⟩, ⟨[walk15], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk4], [[[98, 129, 2, 33]], [[13, 53, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk16 : List Nat := unpack 208 [29, 35, 46, 50, 158, 162, 173, 179] 208 0
  0x141946862888a19f3cc082fbf3ccb085106fd46443e6ee6c18679d143285857a57377821eba840c11e61982eb9e68bbc19d10a3ca186bab161a79434c9959f3cc3175e60c517ea1a37ef9d19f453

def lemma15 : Fact Toured := .tiles [⟨13, 10⟩, ⟨16, 10⟩] [⟨[walk16], [[[160, 195, 2, 37]], [[13, 63,
    20, 52]]]⟩, ⟨[walk15], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk6], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk17 : List Nat := unpack 234 [33, 39, 52, 56, 178, 182, 195, 201] 234 0
  0x5d33e61430d3bec6a33ecfb965050cd861e58630c28bdd2a29bd3d6efb4c6184a5d77e882141e79b11993c34b0c2cf9964f9f7ae9a18517b37311613ea2935ac35cd35e788a3cf30ccb73f746518674f7982b08b50fd2fb

def lemma16 : Fact Toured := .tiles [⟨13, 10⟩, ⟨18, 10⟩] [⟨[walk17], [[[180, 219, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk15], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk8], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk18 : List Nat := unpack 196 [25, 31, 40, 44, 152, 156, 165, 171] 196 0
  0x30a2c28f993f702ec3d3df0668b0a12fb8650a21e7ec129ea187bcd6862cc586167a630d79ed4528cd7ad730cb28cfa7be50c3d74f5c19b1459147ad3ca1990c5d10c535f5e59934fb

def walk19 : List Nat := unpack 140 [17, 23, 28, 32, 108, 112, 117, 123] 140 0
  0x170461af09653d750a32e19d0c35e72c515e78433e79aeb9a2eebea28cf3a68c9867ef84afb1614d616190c3dac083e7d13d79453

def lemma17 : Fact Toured := .tiles [⟨14, 10⟩, ⟨14, 10⟩] [⟨[walk18], [[[154, 185, 2, 33]], [[11, 55,
    20, 52]]]⟩, ⟨[walk19], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk4], [[[98, 129, 2, 33]], [[13, 53, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk20 : List Nat := unpack 210 [27, 33, 43, 47, 163, 167, 177, 183] 210 0
  0x5c3062cf0c4d3e609f5cc995d6b4ce9ea1465141862ea2851ed615f9e650a3ee7943145d4308aebcc6861a54c99e9e13eac1fc8230d735d73cc328a0aeb082c2cfb8608c3d73e6183ef9946798afb

def lemma18 : Fact Toured := .tiles [⟨14, 10⟩, ⟨15, 10⟩] [⟨[walk20], [[[165, 198, 2, 35]], [[12, 59,
    20, 52]]]⟩, ⟨[walk19], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk5], [[[105, 138, 2, 35]], [[14, 57, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk21 : List Nat := unpack 224 [29, 35, 46, 50, 174, 178, 189, 195] 224 0
  0x17786050c30f5d430a0865cf3e50c4de722282baf3cee79d11428879f3cc328a10b46045879ed613e12bcc5861642cf5e51a67d73a33ea0858913d5834d208c34e7a796b9aeb9e68b0a1a73f5682c2595e79967b

def lemma19 : Fact Toured := .tiles [⟨14, 10⟩, ⟨16, 10⟩] [⟨[walk21], [[[176, 211, 2, 37]], [[13, 63,
    20, 52]]]⟩, ⟨[walk19], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk6], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk22 : List Nat := unpack 238 [31, 37, 49, 53, 185, 189, 201, 207] 238 0
  0x5c19a2ee98c30b3c3132fac219f5cebed659afbb7cd830669942104b2bcf33e1ae887a69e7861af3cb144de67dd6b0d483ca1869e574f282160cd75ef6b2df788a3cdfbe74519e514308ae987bcd79967990b99bafa1879453

def lemma20 : Fact Toured := .tiles [⟨14, 10⟩, ⟨17, 10⟩] [⟨[walk22], [[[187, 224, 2, 39]], [[14, 67,
    20, 52]]]⟩, ⟨[walk19], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk7], [[[121, 158, 0, 37]], [[16, 65, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk23 : List Nat := unpack 252 [33, 39, 52, 56, 196, 200, 213, 219] 252 0
  0x30d39e7b596993f79eba79e9bc50c2a18628bba61ef35e651450a21e7cf99f665106a6ba21ea111459146be6c28614ca30479e6cb043d750c282134af316184515e79966c18314df60851f1440be652c51165ae6bae79fbe882161e79853

def lemma21 : Fact Toured := .tiles [⟨14, 10⟩, ⟨18, 10⟩] [⟨[walk23], [[[198, 237, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk19], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk8], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk24 : List Nat := unpack 266 [35, 41, 55, 59, 207, 211, 225, 231] 266 0
  0xc30b3c34c5934f9e7efa278614b3778628b228d7efb9a286185161479e6cb043d751448f66518608f3cf9665142a679f773cebae8af34c579e186ef994619afbea2bcf75dd75fca14109f5cebae9e98a0ac22e6ef144f9ed69a205d87a7a2129e79853

def lemma22 : Fact Toured := .tiles [⟨14, 10⟩, ⟨19, 10⟩] [⟨[walk24], [[[209, 250, 2, 43]], [[16, 75,
    20, 52]]]⟩, ⟨[walk19], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk9], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk25 : List Nat := unpack 240 [29, 35, 46, 50, 190, 194, 205, 211] 240 0
  0x35cde13e79aeb9e68c2bd72cd77f2cf58610c53ee5dac2595e75910d99d3d42a28a269f3cc328a0cb1451430b230679fbe5bce5ac24cebadd854eba8a288820f3ecb175143144c5861899ef27cd9628a18591017d79450419d3

def walk26 : List Nat := unpack 150 [17, 23, 28, 32, 118, 122, 127, 133] 150 0
  0x86bc2595e6b9b3285915a1bbeb0a2c30879f30ca2832c31751430bb9d19316184dcf3a28c9bde27c8234f2bad358516184314f5e5141853

def lemma23 : Fact Toured := .tiles [⟨15, 10⟩, ⟨16, 10⟩] [⟨[walk25], [[[192, 227, 2, 37]], [[13, 63,
    20, 52]]]⟩, ⟨[walk26], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk6], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk27 : List Nat := unpack 270 [33, 39, 52, 56, 214, 218, 231, 237] 270 0
  0x5c3066c08433e79aeb9f6042595e75bcf9a0aeb0c358610c59e575e75d68a18416106befef96f33cebae8a33ed35a64cf30cba88a28be79d75d7443d4514286aebac080834d7f74f7dd74c6144dcf59ae65f73114533aeba5acb7bda1817859a1862699e79

def lemma24 : Fact Toured := .tiles [⟨15, 10⟩, ⟨18, 10⟩] [⟨[walk27], [[[216, 255, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk26], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk8], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk28 : List Nat := unpack 256 [29, 35, 46, 50, 206, 210, 221, 227] 256 0
  0x1d658433e79aebd2fefbaeb2869104041aebeb082117d3058a189a67d829f62ea286289af9e7db145796eebcf0d6186430c4d15f595d75d143b9a91450b7cd9837d74c5114f09e9e7befa679d75a686bba82575d773a3285a933cebaeb4c19d3

def walk29 : List Nat := unpack 160 [17, 23, 28, 32, 128, 132, 137, 143] 160 0
  0x1d4234b2bcef5d430a5d74c515e78433e68fb2c513445d6579e6bca7a0a5e54cf3ae8af34c19e0cf34618bae68bbaf9eeba8405f3bbeb9d2d459d04b

def lemma25 : Fact Toured := .tiles [⟨16, 10⟩, ⟨16, 10⟩] [⟨[walk28], [[[208, 243, 2, 37]], [[13, 63,
    20, 52]]]⟩, ⟨[walk29], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk6], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk30 : List Nat := unpack 272 [31, 37, 49, 53, 219, 223, 235, 241] 272 0
  0x1d65bbaf7dd74c511459eb0c36679d75d74519a90b5cd99675d69a1bacb586bcfde982208a1145f5fea29143134cd33979eebac309618417f57bbebcb8651316186268afacaebae887a6b2d6289f7da104229b0c5bbed0af4a648a175bf60cd9970cf3aeb453

def lemma26 : Fact Toured := .tiles [⟨16, 10⟩, ⟨17, 10⟩] [⟨[walk30], [[[221, 258, 2, 39]], [[14, 67,
    20, 52]]]⟩, ⟨[walk29], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk7], [[[121, 158, 0, 37]], [[16, 65, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk31 : List Nat := unpack 288 [33, 39, 52, 56, 232, 236, 249, 255] 288 0
  0x1d65a534d9945142ebad6514308b2baf3aeb4c1972864cebae8cfa8a28a185bcfb42096575d69acb4b2bceb462cd7cc536e59e6baf9e7cfb166a034d7d794512679d75d1467da684129bee69459d685301e6ca2820886830ca288a2e998628b3d6186430c4d795d75f53b4d3

def lemma27 : Fact Toured := .tiles [⟨16, 10⟩, ⟨18, 10⟩] [⟨[walk31], [[[234, 273, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk29], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk8], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk32 : List Nat := unpack 304 [35, 41, 55, 59, 245, 249, 263, 269] 304 0
  0x1d65a515d79a104b2baeb7d74f3de58a28a262caf3cde79a30d75e162069eb4aebcd65a595e75b6f3c29b2c514cebae9ea285d11451430b79d36299d74b597eba844593a0f3467ecb043d751450c5135f3ceba0c59af98a6fafa899a2830cb2e698230c2184516186bce9864cf3aeba2b4d3

def lemma28 : Fact Toured := .tiles [⟨16, 10⟩, ⟨19, 10⟩] [⟨[walk32], [[[247, 288, 2, 43]], [[16, 75,
    20, 52]]]⟩, ⟨[walk29], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk9], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk33 : List Nat := unpack 306 [33, 39, 52, 56, 250, 254, 267, 273] 306 0
  0x506796087aea28a185beba0a29acaebafa9da69e7a214575f5e59734c6a2450c4d15f317b34d9450a2862cf3461aebcf4428b2caf3cde79f68433e68d7e7833a6c514cebae969a104b0c99e75d75d10f51450b699a2e8a26b4b2baeb59146bf2e502d6575e75d69853c50d7d4514cf34fbf4b

def walk34 : List Nat := unpack 170 [17, 23, 28, 32, 138, 142, 147, 153] 170 0
  0x4cd7df30eeb2bad689a67cf0679dcf3a0879f30c5f785318596579deba8614baea75d420aeb0a2bcf596186268a3ecb32859454f2c31751430bb9d1936419d3

def lemma29 : Fact Toured := .tiles [⟨17, 10⟩, ⟨18, 10⟩] [⟨[walk33], [[[252, 291, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk34], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk8], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk35 : List Nat := unpack 324 [33, 39, 52, 56, 268, 272, 285, 291] 324 0
  0x1419f7410c28af3d6595e79bde268cf9af9d67c42c36679d75d1467da61894a8a7bf45144d1679b2cb9a7bae9a10453a5cfba2045df32cf30cda8933cebaeba21ea153b4d314451785dfba88212cf29513efb1a8b2bcebac1456964ceb15a53bec2116efbc34b2c2ebad65030f99d4bde63534d994503ad32fb

def walk36 : List Nat := unpack 180 [17, 23, 28, 32, 148, 152, 157, 163] 180 0
  0x1419e59942ca286bacaf35d430a861ec153e12c30b60aeb0a2bcf5ff3a287450ecb9e745193443bbe61dd7dc13be8c9a21e7cc3175e6045cd7be5862ea286115d69862b

def lemma30 : Fact Toured := .tiles [⟨18, 10⟩, ⟨18, 10⟩] [⟨[walk35], [[[270, 309, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk36], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk8], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk37 : List Nat := unpack 342 [35, 41, 55, 59, 283, 287, 301, 307] 342 0
  0x5d104259e575e75d74519f6986309677434f0b0a8a7df3cd33cf30cc9fba833aca21acae98a285d75aca14175e992c50c4d1479a2baf0becb988a675d2d3d448a289a6bc22bbef60aeb4b145d1f145987dfb28debad3044c1d75dd72861fba8a2861e7a8a1ed34c61aeaeb13284177b1867acb2bcf379e66c32679d75d7d140b

def lemma31 : Fact Toured := .tiles [⟨18, 10⟩, ⟨19, 10⟩] [⟨[walk37], [[[285, 326, 2, 43]], [[16, 75,
    20, 52]]]⟩, ⟨[walk36], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk9], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk38 : List Nat := unpack 440 [41, 47, 64, 68, 372, 376, 393, 399] 440 0
  0x1779628a286289af9e77575d75f514533aebae8ca16a45144d194d75d3665145142ebaeb4a288caebae88a2899e50c34e79e9e9a286baeb5a48a189a69f3cd365962ea28a28a185bcebaeba2851450c59e659bf451020d35d7e74c6185160461aebefefba2861a73ec50c99e75d75d143b9a282132161679a65102114f9e6bae79e6cb2c1142df5d6511eb0859aeeeba79e9866bd6651860c596186430c4d34fd95d75f453

def walk39 : List Nat := unpack 200 [17, 23, 28, 32, 168, 172, 177, 183] 200 0
  0x1779618ba8a185dce8c9a79f208d2c30f6b020f9f284314f5e50561779d430a86190c3134d3e62cf596c4657587baea1465145b9e7450a189f99d2d007d8bae9e6bac28b0c21e7cc328a1b

def walk40 : List Nat := unpack 220 [41, 47, 64, 68, 152, 156, 173, 179] 220 0
  0x30deb79ef13c2c40f3e450c2d678432e75d75d2d618616189fa6282baf3cc8c28b0c3175f3cd186dceba7bcc1972ce9a33eba79eebac2bfa779430f5d314499f75a1061973cfd0c5164f9e6ccf3ad0c29e7b

def lemma32 : Fact Toured := .tiles [⟨20, 10⟩, ⟨22, 10⟩] [⟨[walk38], [[[374, 421, 2, 49]], [[19, 87,
    20, 52]]]⟩, ⟨[walk39], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk40], [[[156, 203, 0, 47]], [[21, 85, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk41 : List Nat := unpack 462 [41, 47, 64, 68, 394, 398, 415, 421] 462 0
  0x50650449d611679aebe79f3cc32882575bcb27cf3659608a16faea75d451450c99e75d75d74569a6861a77e49143134d3ef9e68a0c328a20348220c2c30d8a2cd3165861af3aeb7d74c6184161a6450d75d69ac22cf586190c321862699e7b434ed65bef98669b0412caebadd99d3d451450baeba228a289baebafa8a27d74f3c377ee503161e69a2cb145143144dd75d7d4514533cebaeba6cca28a285d75d69f522864cf3aebae8a1dcd14d3

def walk42 : List Nat := unpack 210 [17, 23, 28, 32, 178, 182, 187, 193] 210 0
  0x4dd430820fb2c5d7cd3dd750876596289ead120aeb0a2bcf586104575e78433e7bcea185430c86189a699f3eb9d143a28b73ce8a14313f33a5a0a19653d42a679d74579a6ba8415f3c211658612d3

def lemma33 : Fact Toured := .tiles [⟨21, 10⟩, ⟨22, 10⟩] [⟨[walk41], [[[396, 443, 2, 49]], [[21, 85,
    22, 50]]]⟩, ⟨[walk42], [[], [[9, 37, 22, 50]]]⟩, ⟨[walk40], [[[156, 203, 0, 47]], [[21, 85, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk43 : List Nat := unpack 286 [23, 29, 37, 41, 245, 249, 257, 263] 286 0
  0xc29b2cb1435fca1ed35a08611653ca69a79eeb2d67658c219ebfbca088b3cd745df35ebac9a66cbb489f69fb2c10f5d451430b7d34565a596534b5934175eccf3efd1658a085b01a35fdf29acaeba21e9281a37d1394d3186b2c30c86189a68ae6587a28412c2bd6419d3

def walk44 : List Nat := unpack 220 [17, 23, 28, 32, 188, 192, 197, 203] 220 0
  0x175a28ad6f6650b12bcef5d430a5d753aea145314579e10cfba86150c20a845ff3a2821dd76b1195d69a686bac30d688634b0cb29ea1533ceba2bcd35d420aeb0a2bdf59d430a86190c3134d15f7cf34699d3

def lemma34 : Fact Toured := .tiles [⟨22, 10⟩, ⟨13, 10⟩] [⟨[walk43], [[[247, 276, 2, 31]], [[10, 51,
    20, 52]]]⟩, ⟨[walk44], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk3], [[[91, 120, 2, 31]], [[12, 49, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk45 : List Nat := unpack 308 [25, 31, 40, 44, 264, 268, 277, 283] 308 0
  0x1419e5960cdbb28cfa8a28616f36a08617458a1ad347cba58a675d2d651430bae88a4af269a668cf596186430c4d34d79f30fbc28beb2bad2e6335cc53e68f96c52575d69a684b0f5d31445d730cb2cb9e74519e65a61d9459628b3adf5d4ea268f965c144de62c30d79a684b0c20bbe8a334fb

def lemma35 : Fact Toured := .tiles [⟨22, 10⟩, ⟨14, 10⟩] [⟨[walk45], [[[266, 297, 2, 33]], [[11, 55,
    20, 52]]]⟩, ⟨[walk44], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk4], [[[98, 129, 2, 33]], [[13, 53, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk46 : List Nat := unpack 330 [27, 33, 43, 47, 283, 287, 297, 303] 330 0
  0xc2586190c32186269a2be629af797d9942c292baeb4d74d6585165861af3ae88a286175acecb14ceba7a854cf3ae8ad34c3df75d3144535864aeb7d753aea152450c4d34cd95eb1675a204b0c20b3ecb2c51450c2de7435d431679a30d77eeba8429f3ce8afeea452575e75d143b9a29a79eea28a7cd1f0ae6e62b

def lemma36 : Fact Toured := .tiles [⟨22, 10⟩, ⟨15, 10⟩] [⟨[walk46], [[[285, 318, 2, 35]], [[12, 59,
    20, 52]]]⟩, ⟨[walk44], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk5], [[[105, 138, 2, 35]], [[14, 57, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk47 : List Nat := unpack 352 [29, 35, 46, 50, 302, 306, 317, 323] 352 0
  0x1d6584308a2cb0c34c8a189a699f43c3596186430c4d3457cc537979e9ba82184106bbe8a08596b0d20bf3ca288a095d75dce8ca16a4cf3aebad35d610d8a679d75ba082bac209e1ae8b1495d75d143b9a91450b7d67595d314453e10c20baebdf406910506e8a1ae9a287451272d499e75d69a6868579f290d75dca292baf3ae8ad34d3

def lemma37 : Fact Toured := .tiles [⟨22, 10⟩, ⟨16, 10⟩] [⟨[walk47], [[[304, 339, 2, 37]], [[13, 63,
    20, 52]]]⟩, ⟨[walk44], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk6], [[[112, 147, 2, 37]], [[15, 61, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk48 : List Nat := unpack 374 [31, 37, 49, 53, 321, 325, 337, 343] 374 0
  0x9443445987dfbf20b2f28b2ca5baeeea28a26882cd3651658a2869e9aca27df5d31445167baefd962862cf3461ae887a04577c9242df5d42082bac30861145f21ad1a6ea2067a32cb1450d2d651495d3ca69862084fcb2df7cf3efef14cf3ada6f4d2caeb77a90f5d451450c2de6d979e81696595e61a7ec50d75a124321869e53524533adbb21ed34c3dd1

def lemma38 : Fact Toured := .tiles [⟨22, 10⟩, ⟨17, 10⟩] [⟨[walk48], [[[323, 360, 2, 39]], [[14, 67,
    20, 52]]]⟩, ⟨[walk44], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk7], [[[121, 158, 0, 37]], [[16, 65, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk49 : List Nat := unpack 396 [33, 39, 52, 56, 340, 344, 357, 363] 396 0
  0x1418a682595d75a69acb4b2caf3ade59e69aebe75f7ecb2c10f5d451430b7d753aea28a1933cebaeba21ea28a16dd11452575d7d4ef34d74d65a53457d74c51145d7b2c50d6ecb0a69a79eebac358b35f585d16286bad342084596595e79bcf3461aebc2c59a20d7e57f20bbd28aebe98822cf5b9e69fb1435d61dfbaeb2d2b7658a299d75d2d651450c2ebae88a292baf3acb4d3

def lemma39 : Fact Toured := .tiles [⟨22, 10⟩, ⟨18, 10⟩] [⟨[walk49], [[[342, 381, 2, 41]], [[15, 71,
    20, 52]]]⟩, ⟨[walk44], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk8], [[[127, 166, 3, 42]], [[17, 69, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk50 : List Nat := unpack 418 [35, 41, 55, 59, 359, 363, 377, 383] 418 0
  0x50629649143134d334d7d79451228b3441f2bcd731459eb0c35d7658a675d2d651432679d75d7d4ceba328a285d75a6a44d3ef0a2c3166beb0baebea28a286baeba28208c3096186430c86189a69af9f7fa80f95f944514cf3aebafa8a2862cf34d75f3e7ae68a0c32cb2e69a91452575e75d74519f69a684b145d334d9459628a289baeb4f753c51675b30412caebadf5d4eba8a1933cebae8ad34d3

def lemma40 : Fact Toured := .tiles [⟨22, 10⟩, ⟨19, 10⟩] [⟨[walk50], [[[361, 402, 2, 43]], [[16, 75,
    20, 52]]]⟩, ⟨[walk44], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk9], [[[133, 174, 2, 43]], [[18, 73, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk51 : List Nat := unpack 484 [41, 47, 64, 68, 416, 420, 437, 443] 484 0
  0x14180412caeb79059784586bdd4cc596579e6f3cde79f75a15e95d3457d74c5114596b0d75d69ea0dfbaeb2cd4079865ca2862cf3461aebefca2095d74451452575d75f514533aebae8ca16a45144d34fbf618a266c35fcb2898d2cb2bceb6d48a1aebad3420b16b0d75ba2c51431679a6baf9e7cf34d9459628a286289baebafa8a28a679d75d74d99451450baebad3ea450c99e75d75d143b9a29a79eebac21a6cb2c1142df5d4eba8a28a1933cebaebae8ad34d3

def lemma41 : Fact Toured := .tiles [⟨22, 10⟩, ⟨22, 10⟩] [⟨[walk51], [[[418, 465, 2, 49]], [[19, 87,
    20, 52]]]⟩, ⟨[walk44], [[], [[7, 39, 20, 52]]]⟩, ⟨[walk40], [[[156, 203, 0, 47]], [[21, 85, 22,
    50]]]⟩, ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def lemma42 : Fact Toured := .divisibility [⟨1, 0⟩, ⟨2, 1⟩] 2 (by decide +kernel)

def lemma43 : Fact Toured := .divisibility [⟨2, 0⟩, ⟨2, 1⟩] 2 (by decide +kernel)

def senders : List Nat := [3]

def receivers : List Nat := []

def lemma44 : Fact Toured := .window [⟨3, 0⟩, ⟨3, 1⟩] 1 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .cycle none none [] [])
    (Numbering.ofEdges 9 (windowEdges 1 [⟨3, 0⟩, ⟨3, 1⟩] (leaper 2 3))) (.hall Evidence.senders
        Evidence.receivers) (by native_decide) :)

def senders46 : List Nat := [6]

def receivers47 : List Nat := []

def lemma45 : Fact Toured := .window [⟨4, 0⟩, ⟨6, 1⟩] 1 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .cycle none none [] [])
    (Numbering.ofEdges 24 (windowEdges 1 [⟨4, 0⟩, ⟨6, 1⟩] (leaper 2 3))) (.hall Evidence.senders46
        Evidence.receivers47) (by native_decide) :)

def walk52 : List Nat := unpack 6 [] 1 5
  0x0

def walk53 : List Nat := unpack 12 [5] 2 11
  0x0

def walk54 : List Nat := unpack 1 [] 1 0
  0x0

def walk55 : List Nat := unpack 7 [] 1 6
  0x0

def walk56 : List Nat := unpack 2 [] 1 1
  0x0

def walk57 : List Nat := unpack 30 [7, 11, 13, 17, 22, 23, 24] 24 2
  0x17dee861012a764e

def walk58 : List Nat := unpack 50 [7, 13, 17, 33, 37, 43] 16 11
  0x544ffb8e9f

def walk59 : List Nat := unpack 85 [7, 13, 17, 68, 72, 78] 65 2
  0x4f85181be4bf9f042cb14b3b4d54724ad26911f8b

def walk60 : List Nat := unpack 105 [6, 7, 13, 17, 88, 92, 94, 98] 105 102
  0xeba83a8060bae975d2f7ae9a9eba6945d96534ba6974d2922eba695145d794d2928bcf29a6d34d

def lemma46 : Fact Toured := .glued [⟨38, 6⟩, ⟨5, 0⟩] (.cut 21 [([19, 2], [20, 3]), ([20, 3], [18,
    2]), ([18, 2], [19, 3]), ([19, 3], [20, 4]), ([18, 3], [19, 4]), ([18, 4], [20, 2])] (.tile
    [walk60]) (.loop (.tile [walk52, walk53, walk54, walk55, walk56, walk57]) (.tile [walk52,
    walk58, walk54, walk55, walk56, walk59]))) (by native_decide)

def walk61 : List Nat := unpack 17 [10, 13] 4 10
  0x2

def walk62 : List Nat := unpack 30 [5, 7, 11, 13, 17, 23, 24] 20 7
  0x18777a2beb9bd5

def walk63 : List Nat := unpack 80 [7, 13, 17, 63, 67, 73] 18 11
  0xbdb3d390a93

def walk64 : List Nat := unpack 110 [7, 13, 17, 93, 97, 103] 84 7
  0x4057ef57336ee53a022fac74916e45d7c74dac798b29436d24aaab

def walk65 : List Nat := unpack 100 [6, 7, 13, 17, 83, 87, 89, 93, 95] 100 89
  0x514a6f39c156914113312dfdb37e5b6ac286e1e8ad08ed97f0db65d96ceec1c1994e7fff9cfa04

def lemma47 : Fact Toured := .glued [⟨42, 6⟩, ⟨5, 0⟩] (.cut 20 [([19, 2], [18, 2]), ([18, 2], [19,
    3]), ([19, 3], [17, 2]), ([17, 2], [18, 3]), ([18, 3], [19, 4]), ([17, 3], [18, 4]), ([18, 4],
    [17, 4])] (.tile [walk65]) (.loop (.tile [walk61, walk52, walk53, walk54, walk55, walk56,
    walk62]) (.tile [walk61, walk52, walk63, walk54, walk55, walk56, walk64]))) (by native_decide)

def walk66 : List Nat := unpack 30 [6, 7, 8, 13, 17, 19, 23, 24, 25] 15 7
  0x9bab36ec1e5

def walk67 : List Nat := unpack 12 [7] 2 4
  0x0

def walk68 : List Nat := unpack 17 [4, 7] 4 9
  0x5

def walk69 : List Nat := unpack 22 [7, 9] 5 14
  0xa

def walk70 : List Nat := unpack 98 [7, 13, 17, 81, 85, 91] 36 7
  0x3cf2adae361ddf781a68053

def walk71 : List Nat := unpack 105 [7, 13, 17, 88, 92, 98] 59 14
  0x2652588e74eb4a7d7fd24a9f15d792e33b94fd

def walk72 : List Nat := unpack 125 [5, 6, 7, 11, 13, 17, 108, 112, 118, 119] 125 114
  0x16bfc52266dab0e9761c03bc553bd3d2492a25ccc3667676ccae5fd5751e8bba9447d6bf988193d6bc4853f077a5e7c8f0104d8

def lemma48 : Fact Toured := .glued [⟨46, 6⟩, ⟨5, 0⟩] (.cut 25 [([22, 3], [23, 4]), ([23, 4], [24,
    4]), ([24, 4], [23, 3]), ([23, 3], [22, 2]), ([22, 2], [24, 3]), ([24, 3], [23, 2]), ([23, 2],
    [24, 2]), ([24, 2], [22, 4])] (.tile [walk72]) (.loop (.tile [walk56, walk66, walk55, walk54,
    walk67, walk52, walk68, walk69]) (.tile [walk56, walk70, walk55, walk54, walk67, walk52, walk68,
    walk71]))) (by native_decide)

def seeds : List Nat := [0, 15, 24, 31]

def lemma49 : Fact Toured := .window [⟨6, 0⟩, ⟨6, 1⟩] 1 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .cycle none none [] [])
    (Numbering.ofEdges 36 (windowEdges 1 [⟨6, 0⟩, ⟨6, 1⟩] (leaper 2 3))) (.cases Evidence.seeds [])
        (by native_decide) :)

def removed : List Nat := [15, 20, 22, 27]

def labels : List (Nat × Nat) := [(0, 1), (7, 2), (31, 3), (36, 4)]

def seeds56 : List Nat := [1, 0, 7, 31, 36]

def lemma50 : Fact Toured := .window [⟨7, 0⟩, ⟨6, 1⟩] 1 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .cycle none none [] [])
    (Numbering.ofEdges 42 (windowEdges 1 [⟨7, 0⟩, ⟨6, 1⟩] (leaper 2 3))) (.separator
        Evidence.removed Evidence.labels Evidence.seeds56) (by native_decide) :)

def seeds58 : List Nat := [1, 6, 21, 37]

def lemma51 : Fact Toured := .window [⟨8, 0⟩, ⟨6, 1⟩] 1 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .cycle none none [] [])
    (Numbering.ofEdges 48 (windowEdges 1 [⟨8, 0⟩, ⟨6, 1⟩] (leaper 2 3))) (.cases Evidence.seeds58
        []) (by native_decide) :)

def walk73 : List Nat := unpack 180 [37, 43, 58, 62, 118, 122, 137, 143] 180 0
  0x30c28b0c21f3cf5e518679ae6c3d3df0c30679e6cc30cf35cf328cb27cf3ec1867cf6b0d73cd786b5cd821eba79e1861675dad73479e7ef867d3c3094f6461bee79e53

def lemma52 : Fact Toured := .tiles [⟨9, 0⟩, ⟨20, 20⟩] [⟨[walk73], [[], [[17, 79, 40, 102]]]⟩,
    ⟨[walk73], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk74 : List Nat := unpack 198 [41, 47, 64, 68, 130, 134, 151, 157] 198 0
  0xc30d6146c1435cf3cf946181a68c3020f3cfb02185861e5194610f3c8230c34af35cf3cd820c19af0c2534f7866b990f75ad7ae9e786184a69e97328c327e679aeb9e79b11941129853

def lemma53 : Fact Toured := .tiles [⟨9, 0⟩, ⟨22, 20⟩] [⟨[walk74], [[], [[19, 87, 40, 102]]]⟩,
    ⟨[walk73], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk75 : List Nat := unpack 216 [45, 51, 70, 74, 142, 146, 165, 171] 216 0
  0x30c34a58d73479e79b32c30cd7ac5861679b064b9bb3e9e1625cf3d794619e1027cf3e74f0b4f4f4c32c9de61879eba79e1861bee58b0f50c3cf6861861675dbc2534f3c8230c30a2c30b3cf360ce9853

def lemma54 : Fact Toured := .tiles [⟨9, 0⟩, ⟨24, 20⟩] [⟨[walk75], [[], [[21, 95, 40, 102]]]⟩,
    ⟨[walk73], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk76 : List Nat := unpack 234 [49, 55, 76, 80, 154, 158, 179, 185] 234 0
  0xc30c28b0c2c4adfac5879ed615f9d318518582020f3ee19af0c3143cf3da186184ac5862679e79b3066c18675d6b0af0d39efa785833cc5861e79eba79e1861859d76b5cd1e79e7ef867d3c30c2534f3df4f4c33e79853

def lemma55 : Fact Toured := .tiles [⟨9, 0⟩, ⟨26, 20⟩] [⟨[walk76], [[], [[23, 103, 40, 102]]]⟩,
    ⟨[walk73], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk77 : List Nat := unpack 252 [53, 59, 82, 86, 166, 170, 193, 199] 252 0
  0x1727d794618650b1327cf3cf30ca28c30c18d73479e7986510f208c30c34af35eb1618589050d73cf3f44f0b0c257328c335e15cfd8674c3cf6861861beef27e679aeb9e79a30c2c3164fde79e443d3c30b4f6bad325cf360c30ce9879e53

def lemma56 : Fact Toured := .tiles [⟨9, 0⟩, ⟨28, 20⟩] [⟨[walk77], [[], [[25, 111, 40, 102]]]⟩,
    ⟨[walk73], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk78 : List Nat := unpack 270 [57, 63, 88, 92, 178, 182, 207, 213] 270 0
  0xc30c34af35e27cf3ee6b9b0f4f7c30cd73d73e50c487b586161879eba79e186186fbbc9f99e6bae79e79fbe1865dae79b0610650b129818d73479e79e6cc30cf2cc586163094d79af0c5050d73cf3cfb060cca33585cc586162c3dae6514619e6bce79e53

def lemma57 : Fact Toured := .tiles [⟨9, 0⟩, ⟨30, 20⟩] [⟨[walk78], [[], [[27, 119, 40, 102]]]⟩,
    ⟨[walk73], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk79 : List Nat := unpack 288 [61, 67, 94, 98, 190, 194, 221, 227] 288 0
  0x170c335cf3f74f2dd7360c335ef3d31861861beef27e679aeb9e79a6c50f4f0c2c303133161858c2535e6bc3141435cf3cf3cc328a30c33cff7866b9b4f6b0c2c28f3ec18619e6bce79e5ac30c30d2bcd789f3cd161e7a785dcf208c30c30d6147cef27e675d0c5861e79e53

def lemma58 : Fact Toured := .tiles [⟨9, 0⟩, ⟨32, 20⟩] [⟨[walk79], [[], [[29, 127, 40, 102]]]⟩,
    ⟨[walk73], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk80 : List Nat := unpack 306 [65, 71, 100, 104, 202, 206, 235, 241] 306 0
  0x5ca25cca30cd75861beef27e679aeb9e79e79b119441860c4cc586163094d79af0c5050d73cf3ee6b995d18619ae6bc2c3cf4f3c30c30d6147cef27e675d3cf3da18699af33cf3161879e7ac335cf3e74c610f360830c18b0c3cf3c8230879bbae9e786186184ac5862679e7dcd6161a79e53

def lemma59 : Fact Toured := .tiles [⟨9, 0⟩, ⟨34, 20⟩] [⟨[walk80], [[], [[31, 135, 40, 102]]]⟩,
    ⟨[walk73], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk81 : List Nat := unpack 324 [69, 75, 106, 110, 214, 218, 249, 255] 324 0
  0x30c30c34af35eb161879e7a83042c30679aeb9e79e79fbe020c33ccd87a7a67d3c2574610f3cf74f6861843e8832584a79879e51e6c1857d3c351451867864fdc083cf3cf3cc328a32e9e1ae7d44f0c241435cf3ee4b9e6f46c446186184a5f35e121818d73479e79e79b32c9f3d79467d3df2c8f360c29e53

def lemma60 : Fact Toured := .tiles [⟨9, 0⟩, ⟨36, 20⟩] [⟨[walk81], [[], [[33, 143, 40, 102]]]⟩,
    ⟨[walk73], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def walk82 : List Nat := unpack 342 [73, 79, 112, 116, 226, 230, 263, 269] 342 0
  0xc30d70c327cd7cca60c30679914193e7bc30a2c30f79ae799443ca368afa7869867dbc2410b1327cf3cf3cfb067853c8230c219451867cf3cf4f5ce962c5042a0a28c30c083cf3cf3f3d119d1f0646514a3cf5e519f4f3c30c30c34af35e9879630c35851b050d73cf3cf3cc328a33ed612289e1a187a786161879e7bee9853

def lemma61 : Fact Toured := .tiles [⟨9, 0⟩, ⟨38, 20⟩] [⟨[walk82], [[], [[35, 151, 40, 102]]]⟩,
    ⟨[walk73], [[], [[17, 79, 40, 102]]]⟩] (by native_decide)

def lemma62 : Fact Toured := .tiles [⟨10, 0⟩, ⟨22, 10⟩] [⟨[walk40], [[], [[21, 85, 22, 50]]]⟩,
    ⟨[walk1], [[], [[9, 37, 22, 50]]]⟩] (by native_decide)

def walk83 : List Nat := unpack 242 [41, 47, 64, 68, 174, 178, 195, 201] 242 0
  0x506782285deba8a28a185bea11145bef9e69fcbaf9d741af082116579d6c53dfb328a28a144575d75f5e5cc45144cd309a2830cb174565bbcf4aeb7bc51450c51775d74d1942d48a2899a62ef4b9d75d2228a282bcf3461aebeeb

def lemma63 : Fact Toured := .tiles [⟨11, 0⟩, ⟨22, 10⟩] [⟨[walk83], [[], [[19, 87, 20, 52]]]⟩,
    ⟨[walk11], [[], [[7, 39, 20, 52]]]⟩] (by native_decide)

def lemma64 : Fact Toured := .weights [12] 0 4 [[(1000, 0), (1000, 1), (-1000, 1), (-1000, 0),
    (-1000, 1), (1000, 1), (1000, 0), (-1000, 0), (-1000, 1), (-1000, 0), (1000, 0), (1000, 1)],
    [(1000, 1), (1000, 0), (-1000, 0), (-1000, 1), (-1000, 0), (1000, 0), (1000, 1), (-1000, 1),
    (-1000, 0), (-1000, 1), (1000, 1), (1000, 0)], [(1000, 0), (1000, 1), (-1000, 1), (-1000, 0),
    (-1000, 1), (1000, 1), (1000, 0), (-1000, 0), (-1000, 1), (-1000, 0), (1000, 0), (1000, 1)],
    [(1000, 1), (1000, 0), (-1000, 0), (-1000, 1), (-1000, 0), (1000, 0), (1000, 1), (-1000, 1),
    (-1000, 0), (-1000, 1), (1000, 1), (1000, 0)]] (by native_decide)

def lemma65 : Fact Toured := .weights [12] 0 4 [[(1, 0), (1, 1), (-1, 1), (-1, 0), (-1, 1), (1, 1),
    (1, 0), (-1, 0), (-1, 1), (-1, 0), (1, 0), (1, 1)], [(1, 1), (1, 0), (-1, 0), (-1, 1), (-1, 0),
    (1, 0), (1, 1), (-1, 1), (-1, 0), (-1, 1), (1, 1), (1, 0)], [(1, 0), (1, 1), (-1, 1), (-1, 0),
    (-1, 1), (1, 1), (1, 0), (-1, 0), (-1, 1), (-1, 0), (1, 0), (1, 1)], [(1, 1), (1, 0), (-1, 0),
    (-1, 1), (-1, 0), (1, 0), (1, 1), (-1, 1), (-1, 0), (-1, 1), (1, 1), (1, 0)], [(1, 0), (1, 1),
    (-1, 1), (-1, 0), (-1, 1), (1, 1), (1, 0), (-1, 0), (-1, 1), (-1, 0), (1, 0), (1, 1)]] (by
    native_decide)

def lemma66 : Fact Toured := .weights [12] 0 4 [[(1000, 0), (1000, 1), (-1000, 1), (-1000, 0),
    (-1000, 1), (1000, 1), (1000, 0), (-1000, 0), (-1000, 1), (-1000, 0), (1000, 0), (1000, 1)],
    [(1000, 1), (1000, 0), (-1000, 0), (-1000, 1), (-1000, 0), (1000, 0), (1000, 1), (-1000, 1),
    (-1000, 0), (-1000, 1), (1000, 1), (1000, 0)], [(1000, 0), (1000, 1), (-1000, 1), (-1000, 0),
    (-1000, 1), (1000, 1), (1000, 0), (-1000, 0), (-1000, 1), (-1000, 0), (1000, 0), (1000, 1)],
    [(1000, 1), (1000, 0), (-1000, 0), (-1000, 1), (-1000, 0), (1000, 0), (1000, 1), (-1000, 1),
    (-1000, 0), (-1000, 1), (1000, 1), (1000, 0)], [(1000, 0), (1000, 1), (-1000, 1), (-1000, 0),
    (-1000, 1), (1000, 1), (1000, 0), (-1000, 0), (-1000, 1), (-1000, 0), (1000, 0), (1000, 1)],
    [(1000, 1), (1000, 0), (-1000, 0), (-1000, 1), (-1000, 0), (1000, 0), (1000, 1), (-1000, 1),
    (-1000, 0), (-1000, 1), (1000, 1), (1000, 0)]] (by native_decide)

def lemma67 : Fact Toured := .weights [12] 0 4 [[(1, 0), (1, 1), (-1, 1), (-1, 0), (-1, 1), (1, 1),
    (1, 0), (-1, 0), (-1, 1), (-1, 0), (1, 0), (1, 1)], [(1, 1), (1, 0), (-1, 0), (-1, 1), (-1, 0),
    (1, 0), (1, 1), (-1, 1), (-1, 0), (-1, 1), (1, 1), (1, 0)], [(1, 0), (1, 1), (-1, 1), (-1, 0),
    (-1, 1), (1, 1), (1, 0), (-1, 0), (-1, 1), (-1, 0), (1, 0), (1, 1)], [(1, 1), (1, 0), (-1, 0),
    (-1, 1), (-1, 0), (1, 0), (1, 1), (-1, 1), (-1, 0), (-1, 1), (1, 1), (1, 0)], [(1, 0), (1, 1),
    (-1, 1), (-1, 0), (-1, 1), (1, 1), (1, 0), (-1, 0), (-1, 1), (-1, 0), (1, 0), (1, 1)], [(1, 1),
    (1, 0), (-1, 0), (-1, 1), (-1, 0), (1, 0), (1, 1), (-1, 1), (-1, 0), (-1, 1), (1, 1), (1, 0)],
    [(1, 0), (1, 1), (-1, 1), (-1, 0), (-1, 1), (1, 1), (1, 0), (-1, 0), (-1, 1), (-1, 0), (1, 0),
    (1, 1)]] (by native_decide)

def senders76 : List Nat := [5]

def receivers77 : List Nat := []

def lemma68 : Fact Toured := .lacks [4, 4] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [4, 4])) (.hall Evidence.senders76 Evidence.receivers77) (by
        native_decide) :)

def senders79 : List Nat := [7]

def receivers80 : List Nat := []

def lemma69 : Fact Toured := .lacks [4, 5] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [4, 5])) (.hall Evidence.senders79 Evidence.receivers80) (by
        native_decide) :)

def removed82 : List Nat := [2, 3, 8, 9, 13, 14, 15, 16, 20, 21, 26, 27]

def labels83 : List (Nat × Nat) := [(0, 1), (1, 2), (4, 3), (5, 4), (6, 5), (11, 6), (12, 7), (17,
    8), (18, 9), (23, 10), (24, 11), (25, 12), (28, 13), (29, 14), (22, 15), (7, 15)]

def seeds84 : List Nat := [10, 0, 1, 4, 5, 6, 11, 12, 17, 18, 23, 24, 25, 28, 29, 7]

def lemma70 : Fact Toured := .lacks [5, 6] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [5, 6])) (.separator Evidence.removed82 Evidence.labels83
        Evidence.seeds84) (by native_decide) :)

def removed86 : List Nat := [2, 3, 4, 5, 11, 12, 19, 20, 27, 28, 34, 35, 36, 37]

def labels87 : List (Nat × Nat) := [(1, 1), (6, 2), (8, 3), (9, 4), (14, 5), (15, 6), (16, 7), (17,
    8), (18, 9), (21, 10), (22, 11), (23, 12), (24, 13), (25, 14), (30, 15), (31, 16), (33, 17),
    (38, 18), (0, 19), (26, 19), (13, 19), (39, 19)]

def seeds88 : List Nat := [7, 1, 6, 8, 9, 14, 15, 16, 17, 18, 21, 22, 23, 24, 25, 30, 31, 33, 38, 0]

def lemma71 : Fact Toured := .lacks [5, 8] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [5, 8])) (.separator Evidence.removed86 Evidence.labels87
        Evidence.seeds88) (by native_decide) :)

def removed90 : List Nat := [5, 45]

def labels91 : List (Nat × Nat) := [(22, 1), (28, 2)]

def seeds92 : List Nat := [0, 22, 28]

def lemma72 : Fact Toured := .lacks [5, 10] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [5, 10])) (.separator Evidence.removed90 Evidence.labels91
        Evidence.seeds92) (by native_decide) :)

def removed94 : List Nat := [3, 7, 9, 14, 16, 20, 27, 31, 33, 38, 40, 44, 51, 55, 57]

def labels95 : List (Nat × Nat) := [(0, 1), (6, 2), (10, 3), (13, 4), (17, 5), (23, 6), (24, 7),
    (30, 8), (34, 9), (37, 10), (41, 11), (47, 12), (48, 13), (54, 14), (58, 15)]

def seeds96 : List Nat := [1, 0, 6, 10, 13, 17, 23, 24, 30, 34, 37, 41, 47, 48, 54, 58]

def lemma73 : Fact Toured := .lacks [5, 12] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [5, 12])) (.separator Evidence.removed94 Evidence.labels95
        Evidence.seeds96) (by native_decide) :)

def removed98 : List Nat := [3, 5, 9, 11, 18, 24, 37, 46, 52, 59, 61, 65, 67]

def labels99 : List (Nat × Nat) := [(12, 1), (15, 2), (21, 3), (27, 4), (28, 5), (30, 6), (34, 7),
    (36, 8), (40, 9), (43, 10), (49, 11), (55, 12), (68, 13)]

def seeds100 : List Nat := [0, 12, 15, 21, 27, 28, 30, 34, 36, 40, 43, 49, 55, 68]

def lemma74 : Fact Toured := .lacks [5, 14] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [5, 14])) (.separator Evidence.removed98 Evidence.labels99
        Evidence.seeds100) (by native_decide) :)

def walk84 : List Nat := unpack 80 [29, 30, 34, 35, 45, 46, 50, 51] 80 0
  0x1ec1020cb37df34dd965fd34f7d2cb0810cd9df60d20b09fbe64c413e5be

def lemma75 : Fact Toured := .has [5, 16] (hasTour_of_numbers walk84 (by native_decide))

def branches : List (Nat × Nat) := [(2, 58), (5, 61), (12, 64), (15, 67), (20, 76), (9, 65), (10,
    66), (22, 78), (78, 45), (28, 80), (80, 41), (9, 65), (10, 66), (23, 79), (9, 65), (23, 79),
    (79, 46), (46, 85), (85, 33), (33, 85), (9, 65), (10, 66), (20, 76), (7, 63), (63, 30), (22,
    78), (78, 45), (33, 85), (85, 46), (29, 81), (81, 48), (48, 81), (4, 60), (60, 27), (9, 65),
    (65, 26), (7, 63), (11, 67), (8, 60), (60, 27), (9, 65), (65, 26), (7, 63), (11, 67), (24, 80),
    (8, 64), (29, 85), (43, 10), (15, 67), (20, 76), (76, 43), (24, 80), (9, 65), (13, 65), (65,
    26), (9, 61), (8, 64), (64, 31), (10, 66), (66, 27), (25, 81), (81, 48), (46, 13), (12, 64),
    (15, 67), (20, 76), (76, 43), (22, 78), (24, 80), (9, 65), (65, 26), (26, 82), (13, 65), (9,
    61), (20, 76), (76, 43), (22, 78), (24, 80), (80, 41), (9, 65), (10, 66), (7, 63), (11, 67), (5,
    61), (61, 28), (9, 65), (65, 26), (7, 63), (12, 64), (13, 69), (15, 67), (67, 28), (28, 84), (6,
    62), (13, 69), (15, 67), (12, 64), (13, 69), (15, 67), (67, 28), (28, 84), (6, 62), (11, 67),
    (67, 28), (28, 84), (6, 62), (13, 69), (15, 67), (67, 15), (15, 67), (7, 63), (63, 30), (12,
    64), (20, 76), (76, 43), (7, 63), (63, 24), (24, 80), (80, 41), (8, 64), (12, 64), (64, 25),
    (25, 77), (77, 44), (44, 83), (7, 63), (12, 64), (64, 25), (25, 81), (6, 62), (62, 23), (8, 60),
    (10, 66), (7, 63), (12, 64), (64, 25), (25, 81), (6, 62), (62, 23), (8, 60), (7, 63), (63, 24),
    (24, 80), (80, 41), (4, 60), (12, 64), (15, 67), (24, 80), (80, 41), (6, 62), (29, 85), (43,
    10), (10, 66), (24, 80), (8, 64), (10, 66), (7, 63), (11, 67), (67, 28), (28, 84), (12, 64), (7,
    63), (11, 67), (12, 64), (64, 25), (6, 62), (62, 23), (12, 64), (64, 25), (6, 62), (62, 23)]

def lemma76 : Fact Toured := .lacks [5, 18] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [5, 18])) (.cases (List.range 90) Evidence.branches) (by
        native_decide) :)

def walk85 : List Nat := unpack 100 [37, 38, 42, 43, 57, 58, 62, 63] 100 0
  0x1ecb26fa7b290832cdf7cd37659b2f9be4cb104f93ec17ef9a6410659134043ed6f040cb5be

def lemma77 : Fact Toured := .has [5, 20] (hasTour_of_numbers walk85 (by native_decide))

def walk86 : List Nat := unpack 110 [41, 42, 46, 47, 63, 64, 68, 69] 110 0
  0x7b296402cb7e69bfd34f7d2cb0810c89a7df7826fbc134043ec84016584169a7bf2d04f4b09ad37fbe

def lemma78 : Fact Toured := .has [5, 22] (hasTour_of_numbers walk86 (by native_decide))

def walk87 : List Nat := unpack 120 [45, 46, 50, 51, 69, 70, 74, 75] 120 0
  0x1eca591032fb2c4059b2f9bb3669efa596104fd21f69a137de09a6816827df409a7d837b410659bef9a520bfbe

def lemma79 : Fact Toured := .has [5, 24] (hasTour_of_numbers walk87 (by native_decide))

def walk88 : List Nat := unpack 130 [49, 50, 54, 55, 75, 76, 80, 81] 130 0
  0x7b2965fd34f7d2cb081b2c9bb2fd9a77d8364d010fb2cb104f969a7d290832cdf7cd37659b2f9beed32c2de081965b2fe

def lemma80 : Fact Toured := .has [5, 26] (hasTour_of_numbers walk88 (by native_decide))

def walk89 : List Nat := unpack 140 [53, 54, 58, 59, 81, 82, 86, 87] 140 0
  0x1eca5a60d2cb1269a020b09ad340596105a69efc990cb3487df65fde09a6f002cd2d9043ff76840cbf932c20b4d3df64134d3bfbe

def lemma81 : Fact Toured := .has [5, 28] (hasTour_of_numbers walk89 (by native_decide))

def walk90 : List Nat := unpack 150 [57, 58, 62, 63, 87, 88, 92, 93] 150 0
  0x7b29644d34104f96967c83ecbecb12065f68334b2fb05fbe69904196405bc104b290832cdf7cd37659b2f9beecb2265a69f4dd96432cbfbe

def lemma82 : Fact Toured := .has [5, 30] (hasTour_of_numbers walk90 (by native_decide))

def walk91 : List Nat := unpack 160 [61, 62, 66, 67, 93, 94, 98, 99] 160 0
  0x1eca5a60d2d312065f7ef9a6410659104d349a68082c26b4d016584169a7bf26b4d3e9a77d82d09a69ecd0413e5a69e90fb2cd2d965b2cbec16832fe

def lemma83 : Fact Toured := .has [5, 32] (hasTour_of_numbers walk91 (by native_decide))

def walk92 : List Nat := unpack 170 [65, 66, 70, 71, 99, 100, 104, 105] 170 0
  0x7b2c13e964dd97df60d367df797b2c20b4d3df64d04134fa69f7b26ecbec168334df04a432cdfa09f7cb4042d340596105a69efde6fa020b0b4efeecb7e65be

def lemma84 : Fact Toured := .has [5, 34] (hasTour_of_numbers walk92 (by native_decide))

def walk93 : List Nat := unpack 180 [69, 70, 74, 75, 105, 106, 110, 111] 180 0
  0x1eca590ffd34f7d2cb084de09669f4d02d3b7e6964d349a68082c26b4d016584169a7bf26432cd21f7fe9a4d010fb2cd2da6432c86597df7d82265a7b02d349a64cbfbe

def lemma85 : Fact Toured := .has [5, 36] (hasTour_of_numbers walk93 (by native_decide))

def walk94 : List Nat := unpack 200 [77, 78, 82, 83, 117, 118, 122, 123] 200 0
  0x1ecb04fa64fb2c20b4d3df64d04a5fd3bec10440cb2196432c89a68082c26b4d016584169a7bf26b4d3e9a7d34104f969a7a43ecb34b6596cb2fe9a4d376597df60d9032cbec168334b5be

def lemma86 : Fact Toured := .has [5, 40] (hasTour_of_numbers walk94 (by native_decide))

def removed115 : List Nat := [4, 5, 24, 25, 30, 33, 34, 35, 36, 39, 40, 41, 42, 43, 44, 45, 46, 47,
    48, 49, 50, 53, 54, 55, 56, 59, 64, 65, 84, 85]

def labels116 : List (Nat × Nat) := [(1, 1), (2, 2), (7, 3), (8, 4), (10, 5), (11, 6), (12, 7), (13,
    8), (16, 9), (17, 10), (18, 11), (19, 12), (21, 13), (22, 14), (27, 15), (28, 16), (61, 17),
    (62, 18), (67, 19), (68, 20), (70, 21), (71, 22), (72, 23), (73, 24), (76, 25), (77, 26), (78,
    27), (79, 28), (81, 29), (82, 30), (87, 31), (88, 32), (0, 33), (32, 33), (66, 33), (89, 33),
    (6, 33), (38, 33), (74, 33), (15, 33), (51, 33), (83, 33), (23, 33), (57, 33), (60, 33), (29,
    33)]

def seeds117 : List Nat := [3, 1, 2, 7, 8, 10, 11, 12, 13, 16, 17, 18, 19, 21, 22, 27, 28, 61, 62,
    67, 68, 70, 71, 72, 73, 76, 77, 78, 79, 81, 82, 87, 88, 0]

def lemma87 : Fact Toured := .lacks [9, 10] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [9, 10])) (.separator Evidence.removed115 Evidence.labels116
        Evidence.seeds117) (by native_decide) :)

def removed119 : List Nat := [3, 7, 9, 14, 16, 20, 27, 31, 33, 38, 40, 44, 51, 55, 57, 62, 64, 68,
    75, 79, 81, 86, 88, 92, 99, 103, 105]

def labels120 : List (Nat × Nat) := [(0, 1), (6, 2), (10, 3), (13, 4), (17, 5), (23, 6), (24, 7),
    (30, 8), (34, 9), (37, 10), (41, 11), (47, 12), (48, 13), (54, 14), (58, 15), (61, 16), (65,
    17), (71, 18), (72, 19), (78, 20), (82, 21), (85, 22), (89, 23), (95, 24), (96, 25), (102, 26),
    (106, 27)]

def seeds121 : List Nat := [1, 0, 6, 10, 13, 17, 23, 24, 30, 34, 37, 41, 47, 48, 54, 58, 61, 65, 71,
    72, 78, 82, 85, 89, 95, 96, 102, 106]

def lemma88 : Fact Toured := .lacks [9, 12] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [9, 12])) (.separator Evidence.removed119 Evidence.labels120
        Evidence.seeds121) (by native_decide) :)

def removed123 : List Nat := [3, 9, 31, 37, 44, 46, 50, 52, 59, 61, 63, 65, 67, 69, 72, 74, 78, 80,
    87, 93, 115, 121]

def labels124 : List (Nat × Nat) := [(0, 1), (6, 2), (12, 3), (15, 4), (19, 5), (21, 6), (25, 7),
    (27, 8), (28, 9), (34, 10), (40, 11), (84, 12), (90, 13), (96, 14), (99, 15), (103, 16), (105,
    17), (109, 18), (111, 19), (112, 20), (118, 21), (124, 22)]

def seeds125 : List Nat := [1, 0, 6, 12, 15, 19, 21, 25, 27, 28, 34, 40, 84, 90, 96, 99, 103, 105,
    109, 111, 112, 118, 124]

def lemma89 : Fact Toured := .lacks [9, 14] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [9, 14])) (.separator Evidence.removed123 Evidence.labels124
        Evidence.seeds125) (by native_decide) :)

def seeds127 : List Nat := [1, 15, 16, 22, 26, 30, 33, 47, 51, 61, 68, 72, 76, 83, 93, 97, 111, 112,
    122, 126, 129, 143]

def lemma90 : Fact Toured := .lacks [9, 16] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [9, 16])) (.cases Evidence.seeds127 []) (by native_decide) :)

def seeds129 : List Nat := [1, 17, 18, 24, 30, 34, 37, 53, 57, 63, 69, 76, 80, 82, 86, 93, 99, 105,
    109, 125, 126, 132, 138, 142, 145, 161]

def lemma91 : Fact Toured := .lacks [9, 18] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [9, 18])) (.cases Evidence.seeds129 []) (by native_decide) :)

def removed131 : List Nat := [3, 7, 9, 14, 16, 20, 27, 31, 33, 38, 40, 44, 51, 55, 57, 62, 64, 68,
    75, 79, 81, 86, 88, 92, 99, 103, 105, 110, 112, 116]

def labels132 : List (Nat × Nat) := [(0, 1), (6, 2), (10, 3), (13, 4), (17, 5), (23, 6), (24, 7),
    (30, 8), (34, 9), (37, 10), (41, 11), (47, 12), (48, 13), (54, 14), (58, 15), (61, 16), (65,
    17), (71, 18), (72, 19), (78, 20), (82, 21), (85, 22), (89, 23), (95, 24), (96, 25), (102, 26),
    (106, 27), (109, 28), (113, 29), (119, 30)]

def seeds133 : List Nat := [1, 0, 6, 10, 13, 17, 23, 24, 30, 34, 37, 41, 47, 48, 54, 58, 61, 65, 71,
    72, 78, 82, 85, 89, 95, 96, 102, 106, 109, 113, 119]

def lemma92 : Fact Toured := .lacks [10, 12] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [10, 12])) (.separator Evidence.removed131 Evidence.labels132
        Evidence.seeds133) (by native_decide) :)

def removed135 : List Nat := [3, 7, 9, 14, 16, 20, 27, 31, 33, 38, 40, 44, 51, 55, 57, 62, 64, 68,
    75, 79, 81, 86, 88, 92, 99, 103, 105, 110, 112, 116, 123, 127, 129]

def labels136 : List (Nat × Nat) := [(0, 1), (6, 2), (10, 3), (13, 4), (17, 5), (23, 6), (24, 7),
    (30, 8), (34, 9), (37, 10), (41, 11), (47, 12), (48, 13), (54, 14), (58, 15), (61, 16), (65,
    17), (71, 18), (72, 19), (78, 20), (82, 21), (85, 22), (89, 23), (95, 24), (96, 25), (102, 26),
    (106, 27), (109, 28), (113, 29), (119, 30), (120, 31), (126, 32), (130, 33)]

def seeds137 : List Nat := [1, 0, 6, 10, 13, 17, 23, 24, 30, 34, 37, 41, 47, 48, 54, 58, 61, 65, 71,
    72, 78, 82, 85, 89, 95, 96, 102, 106, 109, 113, 119, 120, 126, 130]

def lemma93 : Fact Toured := .lacks [11, 12] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((leaper 2 3).numbering (box [11, 12])) (.separator Evidence.removed135 Evidence.labels136
        Evidence.seeds137) (by native_decide) :)

def facts : List (Fact Toured) := inAnyOrder [lemma1, lemma2, lemma3, lemma4, lemma5, lemma6,
    lemma7, lemma8, lemma9, lemma10, lemma11, lemma12, lemma13, lemma14, lemma15, lemma16, lemma17,
    lemma18, lemma19, lemma20, lemma21, lemma22, lemma23, lemma24, lemma25, lemma26, lemma27,
    lemma28, lemma29, lemma30, lemma31, lemma32, lemma33, lemma34, lemma35, lemma36, lemma37,
    lemma38, lemma39, lemma40, lemma41, lemma42, lemma43, lemma44, lemma45, lemma46, lemma47,
    lemma48, lemma49, lemma50, lemma51, lemma52, lemma53, lemma54, lemma55, lemma56, lemma57,
    lemma58, lemma59, lemma60, lemma61, lemma62, lemma63, lemma64, lemma65, lemma66, lemma67,
    lemma68, lemma69, lemma70, lemma71, lemma72, lemma73, lemma74, lemma75, lemma76, lemma77,
    lemma78, lemma79, lemma80, lemma81, lemma82, lemma83, lemma84, lemma85, lemma86, lemma87,
    lemma88, lemma89, lemma90, lemma91, lemma92, lemma93]

def whole : Classification := ⟨[.letter 0, .letter 1], true, [[(.letter 0, ⟨1, 2⟩), (.letter 1, ⟨1,
    2⟩)], [(.letter 0, ⟨1, 0⟩)], [(.letter 0, ⟨2, 0⟩)], [(.letter 0, ⟨3, 0⟩)], [(.letter 0, ⟨4,
    0⟩)], [(.letter 0, ⟨6, 0⟩)], [(.letter 0, ⟨7, 0⟩)], [(.letter 0, ⟨8, 0⟩)], [(.letter 0, ⟨12,
    0⟩)], [(.letter 1, ⟨6, 0⟩)], [(.letter 1, ⟨8, 0⟩)], [(.letter 1, ⟨12, 0⟩)], [(.letter 0, ⟨5,
    0⟩), (.letter 1, ⟨10, 0⟩)], [(.letter 0, ⟨5, 0⟩), (.letter 1, ⟨14, 0⟩)], [(.letter 0, ⟨5, 0⟩),
    (.letter 1, ⟨18, 0⟩)], [(.letter 0, ⟨9, 0⟩), (.letter 1, ⟨10, 0⟩)], [(.letter 0, ⟨9, 0⟩),
    (.letter 1, ⟨14, 0⟩)], [(.letter 0, ⟨9, 0⟩), (.letter 1, ⟨16, 0⟩)], [(.letter 0, ⟨9, 0⟩),
    (.letter 1, ⟨18, 0⟩)]], []⟩

theorem covered : Evidence.whole.check 2 Evidence.facts := (by native_decide)

end Evidence

theorem claim :
    ∀ M N : Nat, 1 ≤ M → M ≤ N →
    (HasTour ((leaper 2 3).on (box [M, N])) .cycle ↔
      ¬ ((M % 2 = 1 ∧ N % 2 = 1) ∨ M = 1 ∨ M = 2 ∨ M = 3 ∨ M = 4 ∨ M = 6 ∨ M = 7 ∨ M = 8
        ∨ M = 12 ∨ N = 6 ∨ N = 8 ∨ N = 12 ∨ (M = 5 ∧ N = 10) ∨ (M = 5 ∧ N = 14) ∨
        (M = 5 ∧ N = 18) ∨ (M = 9 ∧ N = 10) ∨ (M = 9 ∧ N = 14) ∨ (M = 9 ∧ N = 16) ∨
        (M = 9 ∧ N = 18))) :=
  fun M N hM hN => (Evidence.whole.sound _ Evidence.covered [M, N] rfl ⟨hM, hN, trivial⟩ id)

end Hamtour.Zebra
