import Hamtour.Board
import Hamtour.Edges
import Hamtour.Refutation
import Hamtour.Sizes.Axes
import Hamtour.Sizes.Colours
import Hamtour.Sizes.Coverage
import Hamtour.Sizes.Divisibility
import Hamtour.Sizes.Powers
import Hamtour.Sizes.Tiles
import Hamtour.Sizes.Window
import Hamtour.Statement

/-! # The fiveleaper's closed tours

Written by scripts/make_theorems.py, from a certificate. -/

namespace Hamtour.Fiveleaper

set_option maxRecDepth 100000

namespace Evidence

open Sizes

abbrev Toured := OnBox ((leaper 0 5).or (leaper 3 4)) .cycle

def lemma1 : Fact Toured := .colours [⟨1, 2⟩, ⟨1, 2⟩] (by decide +kernel)

def walk1 : List Nat := unpack 256 [5, 44, 52, 61, 67, 80, 176, 189, 195, 204, 212, 251] 256 0
  0x167e41a5ff58843b65190260df2ce862fb72f78c1d54604103d48e8ce0f218ed422abe8490fe43685f1b904c19a9e11dc29b821c55ce7a27fd56634a51a497e20b78bbe727a79ad283454725a1e3a30d2c026800f927a0e5c13149f7ad35b91e6b1e8ccadd3a60b55d665d7fb55645df53a7d

def walk2 : List Nat := unpack 128 [5, 20, 28, 29, 35, 40, 88, 93, 99, 100, 108, 123] 128 0
  0x89a2a97c2844646dfc8f1b23f0242bc708a3e496307fd1c4e55f0b53b5b2856528914c94ef75c5e357b68d4c21e9a8f926af431ea3cdd15904

def walk3 : List Nat := unpack 128 [5, 44, 48, 52, 61, 67, 76, 80, 84, 123] 128 0
  0x64a372ccfec15091ce484539ff29a5b243c367bc0650cd2d4f31efbd98915b3de2b2954b2f75991200b93dc8766e7c506ee4ddc23

def walk4 : List Nat := unpack 64 [5, 20, 24, 28, 29, 35, 36, 40, 44, 59] 64 0
  0x107636b1df238ae4857394ff3f7b813f4e5e88aa934571c9ab8a0

def lemma2 : Fact Toured := .tiles [⟨16, 8⟩, ⟨16, 8⟩] [⟨[walk1], [[[176, 243, 0, 67]], [[11, 63, 0,
    28]]]⟩, ⟨[walk2], [[], [[4, 39, 1, 36]]]⟩, ⟨[walk3], [[[48, 115, 0, 67]], [[11, 78, 0, 35]]]⟩,
    ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk5 : List Nat := unpack 272 [5, 47, 55, 65, 71, 85, 187, 201, 207, 217, 225, 267] 272 0
  0xac3dfc6e2f44ef0b553788bb07ee9bd806c2b2a0de248f5db5c9d82e83c191c4bc666cedf027bd5d961100ff6a56e4381e935a17208cd696a6dc075051f4a531b0ac779638d88ac5a5d18ac31b3a8423eaf1eec155736b02cafdfdaefe14c264f1df7d17c9cd48af1ed5416df629fd757473483917d2279c124

def walk6 : List Nat := unpack 136 [5, 47, 51, 55, 65, 71, 81, 85, 89, 131] 136 0
  0xef5170c8fbafb13558a5dc4cd0a482379e67db24372b78f1ba161e37230ca40e2bf961339f180973d35bf5256a8188eced9546be2ed6c8a1

def lemma3 : Fact Toured := .tiles [⟨16, 8⟩, ⟨17, 8⟩] [⟨[walk5], [[[187, 258, 0, 71]], [[12, 67, 0,
    28]]]⟩, ⟨[walk2], [[], [[4, 39, 1, 36]]]⟩, ⟨[walk6], [[[51, 122, 0, 71]], [[13, 84, 1, 36]]]⟩,
    ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk7 : List Nat := unpack 288 [5, 50, 58, 69, 75, 90, 198, 213, 219, 230, 238, 283] 288 0
  0x4d723907d6aa6a8021c9d96fc6d05608d9250bd13a4679f21db675bd878409d4d8b25ffecb6bd1049d64ba6d05ced74c792ca9ffbcdaea9d7d0484d29114535c0fafddebbbee888c1e58601436b27cfea986dbc850ba6be2e0bb0f43eb9022a35f12c014aba76ef84d64008d69f4a1fb35319adbef4afa06ab4b9870c21785064

def walk8 : List Nat := unpack 144 [5, 50, 54, 58, 69, 75, 86, 90, 94, 139] 144 0
  0x39f2d556e7b3fa81aa78cb94cb212e2fc3982fbef398d9e812398a7db29c3fd3560947eaa63816b8f0d156a5a799f374f6682e8c7daa95c0b49a290

def lemma4 : Fact Toured := .tiles [⟨16, 8⟩, ⟨18, 8⟩] [⟨[walk7], [[[198, 273, 0, 75]], [[14, 89, 1,
    36]]]⟩, ⟨[walk2], [[], [[4, 39, 1, 36]]]⟩, ⟨[walk8], [[[54, 129, 0, 75]], [[13, 88, 0, 35]]]⟩,
    ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk9 : List Nat := unpack 304 [5, 53, 61, 73, 79, 95, 209, 225, 231, 243, 251, 299] 304 0
  0xb1ff928c3a13af01ad7cbce82f378ada0ca76cd4597b1391b336945912f947b8b4473dc56f1732ca91f6a877775f8f9cb8ff14d536aff6d37cb23501f5dca87128409ed591923755501bc90e760a12edb2836db79f972d277763dc9f685c93569a64f0fbc5b448a82efc003932a37502c1e6bd0bb263e4c65c302700f2b2d58fc29c1a426832aad

def walk10 : List Nat := unpack 152 [5, 53, 57, 61, 73, 79, 91, 95, 99, 147] 152 0
  0x15bb5e6a35045300ffa102007cceecc88ea84a3a1bdd5eba41d1ec3226e0f7be2bf07207ade04e6d89fbece3fcc10d2908f7a91a5f5da36ce232138b085647

def lemma5 : Fact Toured := .tiles [⟨16, 8⟩, ⟨19, 8⟩] [⟨[walk9], [[[209, 288, 0, 79]], [[14, 75, 0,
    28]]]⟩, ⟨[walk2], [[], [[4, 39, 1, 36]]]⟩, ⟨[walk10], [[[57, 136, 0, 79]], [[14, 93, 0, 35]]]⟩,
    ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk11 : List Nat := unpack 320 [5, 56, 64, 77, 83, 100, 220, 237, 243, 256, 264, 315] 320 0
  0x3cd61d284edb70de5225a0c638e6483b8354e40b1d4bff1d04dca88b2c884fafdd1a8fd1c8bde337ae56336490a22fedcd51dba1f5fdc1613ea5a7740d3fcb2d1e195430b2dee79548caa9190bb441cf91a724950b8c5c66c751479eb6c12c24d489fb7f5cb39e96beab5cf46d1405dbe70d71f59d4c32e63ab80fede2940097bdd00bd3b134fae09f3c0e0d7f01b5

def walk12 : List Nat := unpack 160 [5, 56, 60, 64, 77, 83, 96, 100, 104, 155] 160 0
  0x7be514b879fddd292f619d4313275db301388d4d30114e7264bd0145643ac3f68a1ba064a6512e7d99463778d178005c580d51ce1ffb3d7cd9c47b25cbcd0e258a23

def lemma6 : Fact Toured := .tiles [⟨16, 8⟩, ⟨20, 8⟩] [⟨[walk11], [[[220, 303, 0, 83]], [[16, 99, 1,
    36]]]⟩, ⟨[walk2], [[], [[4, 39, 1, 36]]]⟩, ⟨[walk12], [[[60, 143, 0, 83]], [[15, 98, 0, 35]]]⟩,
    ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk13 : List Nat := unpack 336 [5, 59, 67, 81, 87, 105, 231, 249, 255, 269, 277, 331] 336 0
  0x3f6724fa899bd9b651be34ab32478067bfdd0269d28fb69454d3732e978f92792bcdb7fae7902dabc4c559f84b606edc7bab7c0a0abe0ff2de8c9675786cb2b62d3bc1c740da10220e3b0e9ce08d6a1d326bf3fe8f924ee5e55df778f5175bdda6e35ecd7fc13e9da4fa07352a7c0a5bce5ec831b337ae0b3a4f72e9e80b07d0a07fc58f4d3269023f3e158bcc275134daedbbcacadd

def walk14 : List Nat := unpack 168 [5, 59, 63, 67, 81, 87, 101, 105, 109, 163] 168 0
  0x2fe940bf1dc3369b2652a7622188e88313646e82139da86d5e2639dc0332d25f0583b0ca78d747e216300fd8aebc9515efd3899e69a9a291b90386bc8951185036d67c8ffe0

def lemma7 : Fact Toured := .tiles [⟨16, 8⟩, ⟨21, 8⟩] [⟨[walk13], [[[231, 318, 0, 87]], [[16, 83, 0,
    28]]]⟩, ⟨[walk2], [[], [[4, 39, 1, 36]]]⟩, ⟨[walk14], [[[63, 150, 0, 87]], [[16, 103, 0, 35]]]⟩,
    ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk15 : List Nat := unpack 352 [5, 62, 70, 85, 91, 110, 242, 261, 267, 282, 290, 347] 352 0
  0x335e3e7af1ef1be603c4aaaa3844cc38b89c2530d3a60053b067d9893f5e5a4d53690d1d3afb6cf00c796bfdd5d458a0c41cf0ed84d223f42d5954899e508670680801b5ecc4fe76b7e55840df9a1908cac6d6d2bc8f8a6b23a507283122d508c0e958acb594593094727f01f08d48f90925ae5e490961de73405f3f4a0458245ba5cc91d0f1a6393ac452a1ad44a7fd681afe34265bc6fcfeca7e21ec4

def walk16 : List Nat := unpack 176 [5, 62, 66, 70, 85, 91, 106, 110, 114, 171] 176 0
  0x269e6b1df04f8bb207018bb4c14092bcd62af716fccfd89bfb93003a8a64bcc5fc2197c2243c3aba0e1b6c0c20440c81243c4511f4dcdb1b75e352f4e564d1f22e97c14a4ca201f55f

def lemma8 : Fact Toured := .tiles [⟨16, 8⟩, ⟨22, 8⟩] [⟨[walk15], [[[242, 333, 0, 91]], [[17, 87, 0,
    28]]]⟩, ⟨[walk2], [[], [[4, 39, 1, 36]]]⟩, ⟨[walk16], [[[66, 157, 0, 91]], [[17, 108, 0, 35]]]⟩,
    ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk17 : List Nat := unpack 368 [5, 65, 73, 89, 95, 115, 253, 273, 279, 295, 303, 363] 368 0
  0xb017e85ba8f4ade99e7b6b194041b3fd001df8f36c553fa39209371532a40384a60c97be3470691d912a13c2960b043c454d2a9aa6786b1cc736afd255f77be769b39938e9470b8a6bef997e1f644eb2242f4bdcc23b886d541d1e52fdce8b811517188e03a9ef649079120cd44ac5f3befea2410b31e5c88026dd245112c8d95d9b94c4de59ee5ac3c5e46f9931c99eb129e49d5eda310dadb6060fe044db7ff7579c1a4

def walk18 : List Nat := unpack 184 [5, 65, 69, 73, 89, 95, 111, 115, 119, 179] 184 0
  0x6b1b86d649cd170bd77a0874480f856beb6fbd9fe2969c0b2f21428b4f59adc00d5ea8becb9cc5a047377307138492bc5999014c8f9eff7e77f6a53897af1b84364b06403ff3f7594955ca85

def lemma9 : Fact Toured := .tiles [⟨16, 8⟩, ⟨23, 8⟩] [⟨[walk17], [[[253, 348, 0, 95]], [[18, 91, 0,
    28]]]⟩, ⟨[walk2], [[], [[4, 39, 1, 36]]]⟩, ⟨[walk18], [[[69, 164, 0, 95]], [[18, 113, 0, 35]]]⟩,
    ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk19 : List Nat := unpack 306 [5, 50, 58, 69, 75, 90, 216, 231, 237, 248, 256, 301] 306 0
  0x278b921c492205d9ac5c8a247095785df280b3a8a3b120f2552f3ef16166ec091c9a35c4d9fea2024c50e8abeaa96e6601ba8e07d4888ac4d2cad6fa81fcfcb62f1cdd3a4fc343d83cb49ede7709bdfb7976845a334eb351d8d49a43c090ad06d5a675b565c1d55fa5b858f5647d02157d6d760708bf2264d16e0d1b756f4df22855dcc07e2eef31f8

def walk20 : List Nat := unpack 136 [5, 20, 28, 29, 35, 40, 96, 101, 107, 108, 116] 136 0
  0x604e8197aac4e3291ea03a87a6ab52ea49bd2aac0d8cb787026ffdbf196012febad99cc2106913473a697525771942577e3a7c36e04b627a599e8

def lemma10 : Fact Toured := .tiles [⟨17, 8⟩, ⟨18, 8⟩] [⟨[walk19], [[[216, 291, 0, 75]], [[13, 88,
    0, 35]]]⟩, ⟨[walk20], [[], [[4, 39, 1, 36]]]⟩, ⟨[walk8], [[[54, 129, 0, 75]], [[13, 88, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk21 : List Nat := unpack 340 [5, 56, 64, 77, 83, 100, 240, 257, 263, 276, 284, 335] 340 0
  0x55e8783454d978859e7132a98b75ddce8005b5b7f2dc508eb79a6737bc49384de98b9edca963a37664facaa9c0d3934b6aa00f9d91681eb81b68552de48af3961a0fd53c78ac098c8c88e94a24c487e3b8b3eb9245cdd7eb4e55de1fbc89122e7254fa30f5d037671b4656bbe6031f869cfc8ca6ad028af1b339651b46cf2408f408e67de6447b9cbcca3d1076903d28e3dfe3ce6a9e2b25

def lemma11 : Fact Toured := .tiles [⟨17, 8⟩, ⟨20, 8⟩] [⟨[walk21], [[[240, 323, 0, 83]], [[15, 98,
    0, 35]]]⟩, ⟨[walk20], [[], [[4, 39, 1, 36]]]⟩, ⟨[walk12], [[[60, 143, 0, 83]], [[15, 98, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk22 : List Nat := unpack 374 [5, 62, 70, 85, 91, 110, 264, 283, 289, 304, 312, 369] 374 0
  0x1649b3dd85173f260846039869bee2ae58f81fa7dff7c16bab6ebbb1135a1a99184ba7c4622974e17a959c68dd85965960fd35b8407e0b33b27f139527b9d3fa83dc8203731530c151908d175301cf76126872399b5f92117552d36c1c71279502154503c71f71d196dd92da7385ed86adddc75a23192e046c47e744f47d27ceec9fbd2e676ab9c49b4b840c8c9b5adedc54e22719dd2de1802c0e94a1b6cc30b0ead7a12c484a4

def lemma12 : Fact Toured := .tiles [⟨17, 8⟩, ⟨22, 8⟩] [⟨[walk22], [[[264, 355, 0, 91]], [[18, 128,
    1, 41]]]⟩, ⟨[walk20], [[], [[4, 39, 1, 36]]]⟩, ⟨[walk16], [[[66, 157, 0, 91]], [[17, 108, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk23 : List Nat := unpack 324 [5, 69, 75, 90, 234, 249, 255, 319] 324 0
  0x12286286baf3ada16450c50d75e75b50c50c95d79d6d43143228628626ebcebca286292bcebcda8a18a4af3af375e75ee62864aebceb6a18a191431431375e75e51431495e75e6d450c52579d79baf3af750c52579d79baf3af3b2286286baf3ada862864aebceb6a18a191431431375e75e51431495e75e6d0

def walk24 : List Nat := unpack 144 [5, 20, 28, 29, 35, 40, 104, 109, 115, 124] 144 0
  0x54cefcddad1013009130a12cf520f2c40af401a560adc6fd471d6a79548ee0d53a5b66dfea606887b3f653c0f26930ead6ef08102e8a8fb1f81fad1

def lemma13 : Fact Toured := .tiles [⟨18, 8⟩, ⟨18, 8⟩] [⟨[walk23], [[[234, 309, 0, 75]], [[13, 103,
    0, 40]]]⟩, ⟨[walk24], [[], [[3, 43, 0, 40]]]⟩, ⟨[walk8], [[[54, 129, 0, 75]], [[13, 88, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk25 : List Nat := unpack 342 [5, 53, 61, 73, 79, 95, 247, 263, 269, 281, 289, 337] 342 0
  0x4fd2d1174887368d002ffd0394776121a7230e2abe13223dd47f7da98b7b333f91ad907c6718375bb59ee834ab3605f956752fac074aac0592a42f2d128aab5c5e82e86ff3a4d016187ecef3bc546362ab13186ec5d2d0f7584553f7ef0580dff92ccf996d89e3d2963463505ba943511752e883a234037d0f0cf3e332e37c445fbc03af5106a118eef3a408ae7c9c66b885e435008dba4775

def lemma14 : Fact Toured := .tiles [⟨18, 8⟩, ⟨19, 8⟩] [⟨[walk25], [[[247, 326, 0, 79]], [[14, 109,
    0, 40]]]⟩, ⟨[walk24], [[], [[3, 43, 0, 40]]]⟩, ⟨[walk10], [[[57, 136, 0, 79]], [[14, 93, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk26 : List Nat := unpack 360 [5, 56, 64, 77, 83, 100, 260, 277, 283, 296, 304, 355] 360 0
  0x5a919b4fc3135e63edfe41405ef482cc9c73b695df37830cc33596b8824802138fcc4bb1e33e92d825d475214d93bd8596d5696d5b01c5e3fa1cb931bb8a840792cca5cc5a4117413bce8526bbac31e498c99683fdc01886c786f17a39c9aaf6343f83db01f140a8023e234cfa3c99c9813843d57cc0397e3acb41813909cfd73a03004e9128390d7e1017a66331d297a38f30fa9e189c5bc29c15f250f7b107cc

def lemma15 : Fact Toured := .tiles [⟨18, 8⟩, ⟨20, 8⟩] [⟨[walk26], [[[260, 343, 0, 83]], [[16, 116,
    1, 41]]]⟩, ⟨[walk24], [[], [[3, 43, 0, 40]]]⟩, ⟨[walk12], [[[60, 143, 0, 83]], [[15, 98, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk27 : List Nat := unpack 378 [5, 59, 67, 81, 87, 105, 273, 291, 297, 311, 319, 373] 378 0
  0x736b5a3016d457809e4137fc97e8cc341126d34576ae9bf0a43b2d1b1d32c8c177c644142feab32bf38f673d0e3a860786242d4520af5ec9002da7b53d6a7fa5ece0f383a1123bffe8a35f215b3db11b2aedc1dab421088b89208e5f36f6e83fef8551aedad605c57884fb932fc7df6082ff5af9bd5cb46b1044428bde3f9e28caeece17fa061a400a22075ac4802351f53c8b3190076ed704eb2043be9f75aefeb295ec060d7bbbcc

def lemma16 : Fact Toured := .tiles [⟨18, 8⟩, ⟨21, 8⟩] [⟨[walk27], [[[273, 360, 0, 87]], [[16, 121,
    0, 40]]]⟩, ⟨[walk24], [[], [[3, 43, 0, 40]]]⟩, ⟨[walk14], [[[63, 150, 0, 87]], [[16, 103, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk28 : List Nat := unpack 396 [5, 62, 70, 85, 91, 110, 286, 305, 311, 326, 334, 391] 396 0
  0x102ce0bf014354e46e85eb6fd2f7fa4200279cc442365128f5a324fcf64782f5864e6f04e008fbef8f7a8db99638dbb622b9e1e25f18806e7462f89f64fe16320e182f90158b1a7c2b73a797601ca9b712928d6414610469181f4719a779db03c792ce4381403f6636b852b3f99726b767b668f42b1a3132a4f85f88b61e43fed05308fe88f40233d8c21e00cfc62c98eceebf7c7e0d4c72a4b20d403b113b5ddfbef6683a5d82c1bcddaf54a9052701625

def lemma17 : Fact Toured := .tiles [⟨18, 8⟩, ⟨22, 8⟩] [⟨[walk28], [[[286, 377, 0, 91]], [[18, 128,
    1, 41]]]⟩, ⟨[walk24], [[], [[3, 43, 0, 40]]]⟩, ⟨[walk16], [[[66, 157, 0, 91]], [[17, 108, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk29 : List Nat := unpack 414 [5, 65, 73, 89, 95, 115, 299, 319, 325, 341, 349, 409] 414 0
  0xf2255e5085fe62c1e44dbe54e71ff726c501b0b6ca81097849cbf8b11b811e7507d7881d32ba92f8896d870a6ce6d3a9d46297404d4c760aaabe70221b0c107d20a194d29648d4678a48d28de515fb2b2eca19897780378cdbea03ee6d7d88d18eba266be3dca1c20c717abea48ade8cf46010b1a0f526c033ed9c5b7872f3d3802df16ad19848b85bf1c3a5b548e00f19dd4c8cf5474b8e21932e83d7dd6de9dfa5fcecd1e4af53c60d0f8a496d17c906c193a015a1d84825

def lemma18 : Fact Toured := .tiles [⟨18, 8⟩, ⟨23, 8⟩] [⟨[walk29], [[[299, 394, 0, 95]], [[18, 133,
    0, 40]]]⟩, ⟨[walk24], [[], [[3, 43, 0, 40]]]⟩, ⟨[walk18], [[[69, 164, 0, 95]], [[18, 113, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk30 : List Nat := unpack 380 [5, 56, 64, 77, 83, 100, 280, 297, 303, 316, 324, 375] 380 0
  0x5d8c694c3946483aeee7d0c5fc1dd9de9522feaca9eacccabdfd0591bd7b9ec5aee05e6e304188aa2edf5e46d356804f102f9ef61601e26b531ce7e1f400286ecc0b7e160f2b125948cbc929994c7f88f6c9462c2df2843d70303418e426765802d5894045729701cfab9c05c3fd301182dae95e45fe0e8aec144d705d8481a3241d600fab10d9873f20dfe5ab16ae4e595ac96513e92b5f13393311ec09e3661b19b515d1e354382c9e

def walk31 : List Nat := unpack 152 [5, 20, 28, 29, 35, 40, 112, 117, 123, 124, 132, 147] 152 0
  0x239723e1c6d32529dab94b8fdcc26e200875f7a07dc89562d84f11b83297c63734b8d1c6357f0d5118b60282c82c110396e8586b1dfd4888d0c85c5865d3edc3d6babcac

def lemma19 : Fact Toured := .tiles [⟨19, 8⟩, ⟨20, 8⟩] [⟨[walk30], [[[280, 363, 0, 83]], [[15, 98,
    0, 35]]]⟩, ⟨[walk31], [[], [[4, 44, 24, 64]]]⟩, ⟨[walk12], [[[60, 143, 0, 83]], [[15, 98, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk32 : List Nat := unpack 418 [5, 62, 70, 85, 91, 110, 308, 327, 333, 348, 356, 413] 418 0
  0x798d3e1cb5df5df3cae456624b2c66a8155a6968f381b0139c293260f72d97da3827afb469ca4ace68a6eb66f4b3e3366e854aad85eca2f6afceea90a4f6e64f344f92f9a420939a5e40fc785dd802a2314bd648fe5f03fea614821f9682150302ee552637fff457131032c6d1478e757c27ada7cdd97505744030e90ba83fe718031342c61ace720faef94871eabd094f791168bba888573650a60efdf17ba10cf14d3104501d370b13bde9aac64e0b0d35027e94480e3a195548

def lemma20 : Fact Toured := .tiles [⟨19, 8⟩, ⟨22, 8⟩] [⟨[walk32], [[[308, 399, 0, 91]], [[18, 128,
    24, 64]]]⟩, ⟨[walk31], [[], [[4, 44, 24, 64]]]⟩, ⟨[walk16], [[[66, 157, 0, 91]], [[17, 108, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk33 : List Nat := unpack 400 [5, 56, 64, 77, 83, 100, 300, 317, 323, 336, 344, 395] 400 0
  0x4a5c35e711f8f4c75d78179d9f15d72b1307c533f0fd959b3b62c76bf5de2c88dbebd2202f3d2560784a1819540d8494c99e55d6104677edddeadf1dcda034bdbeb36214c752af355785c18765985ffb23f9ce8d8501ec7a141865896a26b9cf1a682227c01dc427026e5396585da1cfc0f1349aab793061343b4cdc79518d3885b7fe1b6b94189a2d8eb46d36224c755afa91c0e2cbfccaf07b36a2e6eb496c3c5dd47ad14c01f422d0d3e47266b8db70be2a

def walk34 : List Nat := unpack 160 [5, 20, 28, 29, 35, 40, 120, 125, 131, 132, 140, 155] 160 0
  0x386a6dca64222557caa8647794b4bbe8f49b872ba22e7179fe7ab2997bf6d48a3ffbdb5e149dd7c16a097d2544fd7a52dacba77d3696c27dea1ef96ebb43967ab478559daa78dce

def lemma21 : Fact Toured := .tiles [⟨20, 8⟩, ⟨20, 8⟩] [⟨[walk33], [[[301, 384, 1, 84]], [[19, 75,
    4, 24]]]⟩, ⟨[walk34], [[], [[3, 31, 0, 28]]]⟩, ⟨[walk12], [[[60, 143, 0, 83]], [[15, 98, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk35 : List Nat := unpack 420 [5, 59, 67, 81, 87, 105, 315, 333, 339, 353, 361, 415] 420 0
  0x448aa6f34c720c7a0e1f74fc100f8c3de0a6c72098c118a6e2bb1530c9ba75fba972e6402cb2608c80274c768e158c206c9f7dee771660de7d523590b1056eb203bd82463288d6ecee9a5a4fd4fb16f139a4e8073595d2241feef2fccc6de88873bb09d620c8ab34adff37d4eadcbb6987fb766666469b8c95583f699d86802fafc53d66ee0e3106fa0846dc1adbcf6f3fecdacb1966465f18fcd476ad563ee37d76909afea7417ffea491cc21f65829b3afd31d4fb7d419d84105d5

def lemma22 : Fact Toured := .tiles [⟨20, 8⟩, ⟨21, 8⟩] [⟨[walk35], [[[315, 402, 0, 87]], [[20, 125,
    27, 67]]]⟩, ⟨[walk34], [[], [[3, 31, 0, 28]]]⟩, ⟨[walk14], [[[63, 150, 0, 87]], [[16, 103, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk36 : List Nat := unpack 440 [5, 62, 70, 85, 91, 110, 330, 349, 355, 370, 378, 435] 440 0
  0x280453fb3c8b2a3bbc1853eafc5d941a3b778582932078e692645bbe1d3d61867f6029a2f64f22b0d3303630d544def3362e7cb29b57d5dd1269973b65ec32c66368d6fe71c6a5203ce5a7ef16be01f5f0a5a3773bacf1fd7ba1415b5f9d34c24f9a9e7c35b52bf8ee1820f4e91a4a7a089da8a1fb171c9352f2edf9f2ce356173c2e2cc59ad789cc3534775345edfb04359fc3ad17e5509105e2c354a7aec8fc900d197b08ab1bb9440e4ea760c0773dfc29ca39be8ed7dbf677ae504d80145a9bd6489c1

def lemma23 : Fact Toured := .tiles [⟨20, 8⟩, ⟨22, 8⟩] [⟨[walk36], [[[330, 421, 0, 91]], [[20, 130,
    26, 66]]]⟩, ⟨[walk34], [[], [[3, 31, 0, 28]]]⟩, ⟨[walk16], [[[66, 157, 0, 91]], [[17, 108, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk37 : List Nat := unpack 460 [5, 65, 73, 89, 95, 115, 345, 365, 371, 387, 395, 455] 460 0
  0x2d2eec9a046eaf12383a9755be6b2fd98ba73f2375ff603b80e448912faa5ac84bc53b8180174a55bec26674a9eb2a404e25763decfdfdd0de322b0d865496d33141a4610c62de99988896ac9199026f57b891063321455921ae1c0ee5f47a6bf2c7b9cb9e3369a9c604500b14b9fd7054318874e444db2e7e34c60ef7062a3f5d4ad6b68cb63817b018d7d9ab19434d0e60a79bfe484cc3d587d2cdad800836263288ade5f726eaa6abecadeca7ff45d12c00a0e0f95bd311208d9a24051c41c1246f032ab01d9ef611a1ca3486

def lemma24 : Fact Toured := .tiles [⟨20, 8⟩, ⟨23, 8⟩] [⟨[walk37], [[[345, 440, 0, 95]], [[22, 87,
    4, 24]]]⟩, ⟨[walk34], [[], [[3, 31, 0, 28]]]⟩, ⟨[walk18], [[[69, 164, 0, 95]], [[18, 113, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk38 : List Nat := unpack 462 [5, 62, 70, 85, 91, 110, 352, 371, 377, 392, 400, 457] 462 0
  0x17ceb4afb5200261318ff1e02df6137c7ca519391110dfdca6e5c54efd71679bcd2b20db5c87e3c4749970eccac5db1c4dc6e343f6cf1ba6f02c3b730bc5c5663c5682de1eca49fff6585198edc7ea22f78c1711c014fd7dfb4f251bef5ab2db1561caae6fe7139eff2ce953ff01ac19fd20696a8427fb3114ba693c6935c1313940ba8065c7848d8a0f3b567ebf670943669ffbe99644370b44d10763be99f838a070c47a44e77719fc4057937791fd6661060a2b89caa0a18da50c6f98e2aed4c1c689b196464ea74f30d5328d00

def walk39 : List Nat := unpack 168 [5, 20, 28, 29, 35, 40, 128, 133, 139, 140, 148, 163] 168 0
  0x5e0678f3f7e5fb856b2c8d8b5de517b28c2161c15081ced73ef16a72e77234e9ef6f361ade3986bb8691a4ec43715f0cdfcba4db0b966c9d509e2dbae7cdd23d439bb09fb3c66e0141ed7e

def lemma25 : Fact Toured := .tiles [⟨21, 8⟩, ⟨22, 8⟩] [⟨[walk38], [[[352, 443, 0, 91]], [[21, 83,
    4, 24]]]⟩, ⟨[walk39], [[], [[3, 31, 0, 28]]]⟩, ⟨[walk16], [[[66, 157, 0, 91]], [[17, 108, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk40 : List Nat := unpack 484 [5, 62, 70, 85, 91, 110, 374, 393, 399, 414, 422, 479] 484 0
  0x848f92912fc05579eae1b6bee6c2f05f5d89eecfc0939d666ef6c5b81319cb82690e12d020876be6c638daabddd76015969b4520585331d41a1c4ac5aaff3ab246d4861a2eb1a9f6d13424040db58611b4cdb9fff01df4508a527e872b443e0f701fbe66e919856f36096f80e971897db92fbf21224613c4605096c9bddb06c9bf19328a46f6bb654a9a813cb2685a07c8cba8f361dbe2b1ee0c5fda38d4e76adcd529b50fed9198ee2adccb3668c1f70f03894be71970e44408c0f42850744a1d0a6119da7f8664551ff8e3dac8ec35c611429894c1465f0

def walk41 : List Nat := unpack 176 [5, 20, 28, 29, 35, 40, 136, 141, 147, 148, 156, 171] 176 0
  0x969c472e172c5172e8ff3ba0dbd29e4df65b36ec2f078ade65e2d9c3ff0867d23f4dfbf13e8eca769c8dafc829a925efbbfd8d820d4c6531fd6fc156ea7444134c4a6f224d0760d5c0c01f3c996ce

def lemma26 : Fact Toured := .tiles [⟨22, 8⟩, ⟨22, 8⟩] [⟨[walk40], [[[374, 465, 0, 91]], [[17, 87,
    0, 28]]]⟩, ⟨[walk41], [[], [[3, 31, 0, 28]]]⟩, ⟨[walk16], [[[66, 157, 0, 91]], [[17, 108, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk42 : List Nat := unpack 506 [5, 65, 73, 89, 95, 115, 391, 411, 417, 433, 441, 501] 506 0
  0x777c1eeb624d67918a1fc9546a944c7c47eb65d1309d5a9bb1921be465e78a85d0904a61c37b7a1bc885133ceff52d7747536da5a4b4bfacdbb3068aa53c8a0709eb932c9ef8d66acc825dca11790f499dd51ae7118401bc64ef88f55c3bb692255502c3b6c450271ff0a86816892a558823bdc8e4453d1580d77c174671178461620e951e477e8bf7b1bec0975214d2936385b80ca010284730885accfe52ffaf73a91afa0776627eec3a244f7e821d41faf729d8516fdae8f3f63c19afbbf6bfc3a20676e63fc133881e11d16799b5128d3fb7a97ed63f8492eebc3a4b33303df0

def lemma27 : Fact Toured := .tiles [⟨22, 8⟩, ⟨23, 8⟩] [⟨[walk42], [[[391, 486, 0, 95]], [[22, 111,
    4, 33]]]⟩, ⟨[walk41], [[], [[3, 31, 0, 28]]]⟩, ⟨[walk18], [[[69, 164, 0, 95]], [[18, 113, 0,
    35]]]⟩, ⟨[walk4], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def lemma28 : Fact Toured := .divisibility [⟨1, 0⟩, ⟨2, 1⟩] 5 (by decide +kernel)

def lemma29 : Fact Toured := .divisibility [⟨2, 0⟩, ⟨2, 1⟩] 5 (by decide +kernel)

def lemma30 : Fact Toured := .divisibility [⟨3, 0⟩, ⟨2, 1⟩] 5 (by decide +kernel)

def senders : List Nat := [10]

def receivers : List Nat := []

def lemma31 : Fact Toured := .window [⟨4, 0⟩, ⟨10, 1⟩] 1 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .cycle none none [] [])
    (Numbering.ofEdges 40 (windowEdges 1 [⟨4, 0⟩, ⟨10, 1⟩] ((leaper 0 5).or (leaper 3 4)))) (.hall
        Evidence.senders Evidence.receivers) (by native_decide) :)

def senders33 : List Nat := [20]

def receivers34 : List Nat := []

def lemma32 : Fact Toured := .window [⟨5, 0⟩, ⟨10, 1⟩] 1 (by decide) (Problem.no_tour_with [] <|
    Problem.no_tour (Problem.mk .cycle none none [] [])
    (Numbering.ofEdges 50 (windowEdges 1 [⟨5, 0⟩, ⟨10, 1⟩] ((leaper 0 5).or (leaper 3 4)))) (.hall
        Evidence.senders33 Evidence.receivers34) (by native_decide) :)

def walk43 : List Nat := unpack 54 [5, 9, 15, 21, 23, 31, 33, 39, 49] 54 0
  0x776a31f89af6b98f5eef6336716d1df8c389b12dd1

def walk44 : List Nat := unpack 96 [5, 16, 29, 35, 44, 52, 61, 67, 80, 91] 96 0
  0x5461fea6e8ec68916db6cc0cd458fc939f387bc6c897e0c55fa6e0ae498816f4c10383855f9c767

def lemma33 : Fact Toured := .tiles [⟨6, 0⟩, ⟨9, 16⟩] [⟨[walk43], [[], [[4, 35, 0, 52]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk45 : List Nat := unpack 90 [5, 15, 27, 33, 41, 49, 57, 63, 75, 85] 90 0
  0x587b8a6f2dc08798ec2cea2e6bfe7704aaadb804378ec89bf021d63e62808eb33a801a3d07

def lemma34 : Fact Toured := .tiles [⟨6, 0⟩, ⟨15, 16⟩] [⟨[walk45], [[], [[10, 73, 0, 67]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def lemma35 : Fact Toured := .tiles [⟨6, 0⟩, ⟨16, 16⟩] [⟨[walk44], [[], [[11, 78, 0, 67]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk46 : List Nat := unpack 102 [5, 17, 31, 37, 47, 55, 65, 71, 85, 97] 102 0
  0x51430cb96b5efaaeae0f662e10c4bbdcd67cfb79ca3529c3e721c00322fbef440c86f8f7848f6ca4d855

def lemma36 : Fact Toured := .tiles [⟨6, 0⟩, ⟨17, 16⟩] [⟨[walk46], [[], [[12, 67, 0, 52]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk47 : List Nat := unpack 108 [5, 18, 33, 39, 50, 58, 69, 75, 90, 103] 108 0
  0xad9f3920f0471005569bb1c71c4735dab609c3119b0c333a54aeeabc924afc6de319f4580c9de0c4664f46355

def lemma37 : Fact Toured := .tiles [⟨6, 0⟩, ⟨18, 16⟩] [⟨[walk47], [[], [[13, 88, 0, 67]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk48 : List Nat := unpack 114 [5, 19, 35, 41, 53, 61, 73, 79, 95, 109] 114 0
  0x9ef2c95bae247b562ff17d6ff69af5fa8079cd52dee3c3e79e802437fd9ef8466312927431dde8d9319af62b2f0b05

def lemma38 : Fact Toured := .tiles [⟨6, 0⟩, ⟨19, 16⟩] [⟨[walk48], [[], [[14, 93, 0, 67]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk49 : List Nat := unpack 120 [5, 20, 37, 43, 56, 64, 77, 83, 100, 115] 120 0
  0x98fae18318875db825df374e54933d941f928e1df90a541bc23e43f631829910b0397a240625ab809d31c308a607b558232

def lemma39 : Fact Toured := .tiles [⟨6, 0⟩, ⟨20, 16⟩] [⟨[walk49], [[], [[15, 79, 0, 52]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk50 : List Nat := unpack 126 [5, 21, 39, 45, 59, 67, 81, 87, 105, 121] 126 0
  0x3ce70d929836cd8adaa5ba7c2e9b7e11f9f98ec0daa48089243f074bdb9cd39d929e304d8eedd9135200c8eabce6484d1b19b2d1

def lemma40 : Fact Toured := .tiles [⟨6, 0⟩, ⟨21, 16⟩] [⟨[walk50], [[], [[16, 83, 0, 52]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk51 : List Nat := unpack 132 [5, 22, 41, 47, 62, 70, 85, 91, 110, 127] 132 0
  0x883fd02b9730080c1167e40fbcc68ee40b5f7080e307fd79b79cac4c7ec6517cff70616578cb87a7517696ee9be2b33019d1615948395

def lemma41 : Fact Toured := .tiles [⟨6, 0⟩, ⟨22, 16⟩] [⟨[walk51], [[], [[17, 108, 0, 67]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk52 : List Nat := unpack 138 [5, 43, 49, 65, 73, 89, 95, 115, 133] 138 0
  0x496324c8cc78aff999abb5c68ed8b618d020bd53e3bb680a89d558106042124dadc75db8aac8f214751695e6bd3e93429541e61916b2e

def lemma42 : Fact Toured := .tiles [⟨6, 0⟩, ⟨23, 16⟩] [⟨[walk52], [[], [[18, 113, 0, 67]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk53 : List Nat := unpack 144 [5, 45, 51, 68, 76, 93, 99, 120, 139] 144 0
  0xd3596473e4aff7ab0c222aee4b677559d61718b2ce206a8dbeb571fc54670fdcce125785d26741b639027e9a06312e9b223481a98076b5a17

def lemma43 : Fact Toured := .tiles [⟨6, 0⟩, ⟨24, 16⟩] [⟨[walk53], [[], [[19, 118, 0, 67]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk54 : List Nat := unpack 156 [5, 26, 49, 55, 74, 82, 101, 107, 130, 151] 156 0
  0x70c3cac14afdc9cabe9a1a2c18239bb3a03598e957ca8a0407a29c2952dd96c0a72c64e31c114543e5f031fc0f3aaa613d0f8529f737d94a940f9bd57180630eb

def lemma44 : Fact Toured := .tiles [⟨6, 0⟩, ⟨26, 16⟩] [⟨[walk54], [[], [[21, 103, 0, 52]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk55 : List Nat := unpack 162 [5, 27, 51, 57, 77, 85, 105, 111, 135, 157] 162 0
  0x2dd148f475e62f8b06ddf08a3c4fe214479b21063c169fb5b6e1c685fb408d341492d9704b3fed52e4bbd76973943a5fda6f939b87900e1aeee14e37c6c03d8e5d8b26

def lemma45 : Fact Toured := .tiles [⟨6, 0⟩, ⟨27, 16⟩] [⟨[walk55], [[], [[22, 133, 0, 67]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk56 : List Nat := unpack 168 [5, 28, 53, 59, 80, 88, 109, 115, 140, 163] 168 0
  0x6680ca4cbc643fef3c9049e91e877cf9edc521c9ec212dc504af703946fbce589020533e97ba45e833d98bc4d9b7aab145c8981a23dfb68f5027169371c3e27b04f8ee95f47

def lemma46 : Fact Toured := .tiles [⟨6, 0⟩, ⟨28, 16⟩] [⟨[walk56], [[], [[23, 138, 0, 67]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk57 : List Nat := unpack 174 [5, 29, 55, 61, 83, 91, 113, 119, 145, 169] 174 0
  0x61c12bcf4a4dea57826cc83018ff87cf7adec118ab47aac5b134b2ade8b4b7eeeee50d1008da0d97d0bfe940fa89e36ad38ee20693c26d80f0570ed69aca07f28c2e95a73c1157c7

def lemma47 : Fact Toured := .tiles [⟨6, 0⟩, ⟨29, 16⟩] [⟨[walk57], [[], [[24, 115, 0, 52]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk58 : List Nat := unpack 180 [5, 30, 57, 63, 86, 94, 117, 123, 150, 175] 180 0
  0x5d39f581585544d133ff681cf0077e98f9924a6e0a3350991d8600c7f04ca8f6d8a5899beb7eaf515247a1b27b2cff554365c245c0e64c62108482588b9e0dd4059d5afe233f50c87f02d

def lemma48 : Fact Toured := .tiles [⟨6, 0⟩, ⟨30, 16⟩] [⟨[walk58], [[], [[25, 119, 0, 52]]]⟩,
    ⟨[walk44], [[], [[11, 78, 0, 67]]]⟩] (by native_decide)

def walk59 : List Nat := unpack 56 [5, 16, 20, 21, 27, 28, 29, 35, 36, 40, 51] 56 0
  0x3c3ad4c716ec0287bb624b53205fb1ac7834422e16ce9f81

def lemma49 : Fact Toured := .tiles [⟨7, 0⟩, ⟨8, 8⟩] [⟨[walk59], [[], [[3, 38, 0, 35]]]⟩, ⟨[walk59],
    [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk60 : List Nat := unpack 70 [5, 20, 26, 27, 33, 34, 36, 37, 43, 44, 50, 65] 70 0
  0x1d2355467da303d2c7c4bff249064323f3050413688bced905cf5ed45e8a4a

def lemma50 : Fact Toured := .tiles [⟨7, 0⟩, ⟨10, 8⟩] [⟨[walk60], [[], [[5, 48, 0, 35]]]⟩,
    ⟨[walk59], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk61 : List Nat := unpack 84 [5, 24, 32, 33, 39, 40, 44, 45, 51, 52, 60, 79] 84 0
  0x1c8012c1fc2652f5d52d97b798b8952d6df6cb013ae9bd290943deb5119414ed846ded7b31a

def lemma51 : Fact Toured := .tiles [⟨7, 0⟩, ⟨12, 8⟩] [⟨[walk61], [[], [[7, 58, 0, 35]]]⟩,
    ⟨[walk59], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk62 : List Nat := unpack 98 [5, 28, 38, 39, 45, 46, 52, 53, 59, 60, 70, 93] 98 0
  0x85beffc29f7a37528204182000f03f34cf60937833134b9fd3fe6459a3047e81a4685cface805d702219b26

def lemma52 : Fact Toured := .tiles [⟨7, 0⟩, ⟨14, 8⟩] [⟨[walk62], [[], [[9, 68, 0, 35]]]⟩,
    ⟨[walk59], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk63 : List Nat := unpack 56 [5, 17, 21, 25, 31, 35, 39, 51] 56 0
  0xc36de6a490ced3cd49735244436de6a490cf25765

def lemma53 : Fact Toured := .tiles [⟨8, 0⟩, ⟨7, 8⟩] [⟨[walk63], [[], [[2, 33, 0, 35]]]⟩, ⟨[walk4],
    [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def lemma54 : Fact Toured := .tiles [⟨8, 0⟩, ⟨8, 8⟩] [⟨[walk4], [[], [[3, 38, 0, 35]]]⟩, ⟨[walk4],
    [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk64 : List Nat := unpack 72 [5, 23, 27, 31, 33, 39, 41, 45, 49, 67] 72 0
  0x5dc1725051b50b49aa301d75e7a47933879df7f64aab8eadd9f2c2f5b3d

def lemma55 : Fact Toured := .tiles [⟨8, 0⟩, ⟨9, 8⟩] [⟨[walk64], [[], [[5, 44, 1, 36]]]⟩, ⟨[walk4],
    [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk65 : List Nat := unpack 80 [5, 26, 30, 34, 37, 43, 46, 50, 54, 75] 80 0
  0x26102b1b02744022431acc5dadbb49bbc97ccc38e46668f03a9a6eb399bd59e041

def lemma56 : Fact Toured := .tiles [⟨8, 0⟩, ⟨10, 8⟩] [⟨[walk65], [[], [[5, 48, 0, 35]]]⟩, ⟨[walk4],
    [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk66 : List Nat := unpack 88 [5, 29, 33, 37, 41, 47, 51, 55, 59, 83] 88 0
  0xe47f206f54b343a72adcfa259a617e3647c2988b30c1518aaa213c4c6f0193fc06ca5085

def lemma57 : Fact Toured := .tiles [⟨8, 0⟩, ⟨11, 8⟩] [⟨[walk66], [[], [[6, 53, 0, 35]]]⟩, ⟨[walk4],
    [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk67 : List Nat := unpack 96 [5, 32, 36, 40, 45, 51, 56, 60, 64, 91] 96 0
  0x551cbcd9a1a23b5c005481d4e1badb570b27a1e66718ce0aa4280bf52161c064c65649bde8c21e5

def lemma58 : Fact Toured := .tiles [⟨8, 0⟩, ⟨12, 8⟩] [⟨[walk67], [[], [[7, 58, 0, 35]]]⟩, ⟨[walk4],
    [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk68 : List Nat := unpack 104 [5, 35, 39, 43, 49, 55, 61, 65, 69, 99] 104 0
  0x1fbc65c23042d1d7ca3b39aa54f6fb8d62fac10c75f690fa0c33c07cf1617d3bc6b969c7f3568f1aa695e5

def lemma59 : Fact Toured := .tiles [⟨8, 0⟩, ⟨13, 8⟩] [⟨[walk68], [[], [[8, 63, 0, 35]]]⟩, ⟨[walk4],
    [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk69 : List Nat := unpack 112 [5, 38, 42, 46, 53, 59, 66, 70, 74, 107] 112 0
  0x10174f9f2b0cf4dec52a80f022a80b9515d627ea221543ab99581ffabff733c6c2053d0342a9fbd597fad596899d5

def lemma60 : Fact Toured := .tiles [⟨8, 0⟩, ⟨14, 8⟩] [⟨[walk69], [[], [[9, 68, 0, 35]]]⟩, ⟨[walk4],
    [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk70 : List Nat := unpack 54 [5, 21, 22, 24, 27, 30, 32, 33] 54 0
  0x788b8cb85c65c666f65f67b2fb0171970b8cb8cc

def lemma61 : Fact Toured := .tiles [⟨9, 0⟩, ⟨6, 6⟩] [⟨[walk70], [[], [[1, 28, 0, 27]]]⟩, ⟨[walk70],
    [[], [[1, 28, 0, 27]]]⟩] (by native_decide)

def walk71 : List Nat := unpack 72 [5, 20, 28, 29, 32, 35, 37, 40, 43, 44, 52, 67] 72 0
  0x224c09424e140a3290da974ad19a0409fa738128532fba49e9ff27e26d2cb707

def lemma62 : Fact Toured := .tiles [⟨9, 0⟩, ⟨8, 6⟩] [⟨[walk71], [[], [[3, 38, 0, 27]]]⟩, ⟨[walk70],
    [[], [[1, 28, 0, 27]]]⟩] (by native_decide)

def walk72 : List Nat := unpack 90 [5, 26, 34, 37, 40, 43, 47, 50, 53, 56, 64, 85] 90 0
  0x4551e4d882ab1e8a6f7a42cd0f3475df9a6f01a513fdb9ee912f76fd9e8b7b93ac9d0162b38f1327

def lemma63 : Fact Toured := .tiles [⟨9, 0⟩, ⟨10, 6⟩] [⟨[walk72], [[], [[5, 48, 0, 27]]]⟩,
    ⟨[walk70], [[], [[1, 28, 0, 27]]]⟩] (by native_decide)

def walk73 : List Nat := unpack 70 [5, 17, 25, 31, 35, 39, 45, 53, 65] 70 0
  0x598002ea4ac35a94564be8d1b5177c7acf784ac41efc2bb73159fb0

def walk74 : List Nat := unpack 80 [5, 20, 28, 29, 35, 40, 45, 51, 52, 60, 75] 80 0
  0x21cbdbe27110b1a1d8141df23c205ce62bba4eeb44ba7665eca0473e8362bd175a74b

def lemma64 : Fact Toured := .tiles [⟨10, 0⟩, ⟨7, 8⟩] [⟨[walk73], [[], [[2, 27, 0, 28]]]⟩,
    ⟨[walk74], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def lemma65 : Fact Toured := .tiles [⟨10, 0⟩, ⟨8, 8⟩] [⟨[walk74], [[], [[3, 31, 0, 28]]]⟩,
    ⟨[walk74], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk75 : List Nat := unpack 90 [5, 23, 31, 33, 39, 45, 51, 57, 59, 67, 85] 90 0
  0xcc1aab45908e56493e543f6951d48248b392d98f687f5d3138cca16e5e7c55cb2130301663e58

def lemma66 : Fact Toured := .tiles [⟨10, 0⟩, ⟨9, 8⟩] [⟨[walk75], [[], [[4, 35, 0, 28]]]⟩,
    ⟨[walk74], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk76 : List Nat := unpack 100 [5, 26, 34, 37, 43, 50, 57, 63, 66, 74, 95] 100 0
  0x451cc9d6f03c84556727f43eda2a362ad3fc0ad007fceac56e6f574b6f2809625c5fcd2c93e7a017fac127

def lemma67 : Fact Toured := .tiles [⟨10, 0⟩, ⟨10, 8⟩] [⟨[walk76], [[], [[5, 39, 0, 28]]]⟩,
    ⟨[walk74], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk77 : List Nat := unpack 110 [5, 29, 37, 41, 47, 55, 63, 69, 81, 105] 110 0
  0x4148bb3bf74fb8a4b060305e0e429ace6a2c57a883438903e40cbcab5da648e7596a95919e4dcbd445e1f58abe9

def lemma68 : Fact Toured := .tiles [⟨10, 0⟩, ⟨11, 8⟩] [⟨[walk77], [[], [[8, 63, 25, 65]]]⟩,
    ⟨[walk74], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk78 : List Nat := unpack 120 [5, 32, 40, 45, 51, 60, 69, 75, 80, 88, 115] 120 0
  0xc99bf6b1839345b563c26aee70deb559643a027f1d5d52551ce7a07a31ec2c0774c6c06211fd12f8ac0154e7e77f63279a52a56

def lemma69 : Fact Toured := .tiles [⟨10, 0⟩, ⟨12, 8⟩] [⟨[walk78], [[], [[7, 47, 0, 28]]]⟩,
    ⟨[walk74], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk79 : List Nat := unpack 130 [5, 35, 43, 49, 55, 65, 75, 81, 87, 95, 125] 130 0
  0x495344f2350d10bb7c8ad5f35b9e0dd4558d9abc819e1fb0c602133bc32aed78eabf3da5bdad9539e9494b9164c858f33a493d22bffb9ac0

def lemma70 : Fact Toured := .tiles [⟨10, 0⟩, ⟨13, 8⟩] [⟨[walk79], [[], [[10, 75, 25, 65]]]⟩,
    ⟨[walk74], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk80 : List Nat := unpack 140 [5, 38, 46, 53, 59, 70, 81, 87, 94, 102, 135] 140 0
  0x1bfa3f9ed2174bd716afe3a7dd71f364db32140339b9e07a7c6c79dd93db41b7ac918d24aae4a6c64a2a05033e46989f08e8d3902456222633a1652b1

def lemma71 : Fact Toured := .tiles [⟨10, 0⟩, ⟨14, 8⟩] [⟨[walk80], [[], [[9, 55, 0, 28]]]⟩,
    ⟨[walk74], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk81 : List Nat := unpack 88 [5, 20, 28, 29, 35, 40, 48, 53, 59, 60, 68, 83] 88 0
  0xd00a2e9b03508e60825d06c79c5d2e243d24f4e9a8c356678262e548d44b859d61d8a8c047d90e

def lemma72 : Fact Toured := .tiles [⟨11, 0⟩, ⟨8, 8⟩] [⟨[walk81], [[], [[3, 31, 0, 28]]]⟩,
    ⟨[walk81], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk82 : List Nat := unpack 110 [5, 26, 34, 37, 43, 50, 60, 67, 73, 76, 84, 105] 110 0
  0x43f66a7927e13f225559d7f8900bca0bb4b0235de5e2aa25156e9f08c49d4090712b0227ca5e07d641dc55a618bdca6d41

def lemma73 : Fact Toured := .tiles [⟨11, 0⟩, ⟨10, 8⟩] [⟨[walk82], [[], [[9, 46, 4, 33]]]⟩,
    ⟨[walk81], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk83 : List Nat := unpack 132 [5, 32, 40, 45, 51, 60, 72, 81, 87, 92, 100, 127] 132 0
  0x310cc9188fe6091d20211fcc608ee327123f1e014db4af821f6fd89fa8a40c5700bb8753f14c529b2e8a5ef3b8ac4b200823766fd90a805733af86

def lemma74 : Fact Toured := .tiles [⟨11, 0⟩, ⟨12, 8⟩] [⟨[walk83], [[], [[8, 68, 24, 64]]]⟩,
    ⟨[walk81], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk84 : List Nat := unpack 154 [5, 38, 46, 53, 59, 70, 84, 95, 101, 108, 116, 149] 154 0
  0x15e8daa374ea7c8f73dd44deec135de12832788b713dc4fb89cad1ee78750acb5b9c80b3ca239e565520baf3b4c3766d4d768cc46c6c86b8b9c9c2887c40e824903bda9d41

def lemma75 : Fact Toured := .tiles [⟨11, 0⟩, ⟨14, 8⟩] [⟨[walk84], [[], [[9, 55, 0, 28]]]⟩,
    ⟨[walk81], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk85 : List Nat := unpack 84 [5, 17, 25, 31, 35, 49, 53, 59, 67, 79] 84 0
  0xbc35bbc90c273a7d2adfcc0c5e6b801eee5265b986e1409830cc73687cee698b7e47e

def walk86 : List Nat := unpack 96 [5, 20, 28, 29, 35, 40, 56, 61, 67, 68, 76, 91] 96 0
  0x14eedbdc0da942700a98268cb0e86d87d59284269335901d695263bf8ffef80abe125bfe9066b89ab1894e

def lemma76 : Fact Toured := .tiles [⟨12, 0⟩, ⟨7, 8⟩] [⟨[walk85], [[], [[2, 27, 0, 28]]]⟩,
    ⟨[walk86], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def lemma77 : Fact Toured := .tiles [⟨12, 0⟩, ⟨8, 8⟩] [⟨[walk86], [[], [[3, 31, 0, 28]]]⟩,
    ⟨[walk86], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk87 : List Nat := unpack 108 [5, 23, 31, 33, 39, 45, 63, 69, 75, 77, 85, 103] 108 0
  0xa91b79a552ad12b482d980410a591d17737ec9caf2c07a32b5b9dde23aa9738465043cff48af89c3cb0d218674cca36a

def lemma78 : Fact Toured := .tiles [⟨12, 0⟩, ⟨9, 8⟩] [⟨[walk87], [[], [[4, 35, 0, 28]]]⟩,
    ⟨[walk86], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk88 : List Nat := unpack 120 [5, 26, 34, 37, 43, 50, 70, 77, 83, 86, 94, 115] 120 0
  0x5de2bae5da6fb2358cba0558a57e08943a7eeb2937f8a783eee37d2bdd04166a63db23b73c6a5d9213abaaa9daea4a79659a8e34320

def lemma79 : Fact Toured := .tiles [⟨12, 0⟩, ⟨10, 8⟩] [⟨[walk88], [[], [[6, 56, 24, 64]]]⟩,
    ⟨[walk86], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk89 : List Nat := unpack 132 [5, 29, 37, 41, 47, 55, 77, 85, 91, 95, 103, 127] 132 0
  0x2f95516e9a7837dcbeb996e66b03bd29ecdfe2e44d96d459eda9366acc8bdd70beb40cee1d85b989c397dee87c3d9897f83bb8bf0e2f17210a2581

def lemma80 : Fact Toured := .tiles [⟨12, 0⟩, ⟨11, 8⟩] [⟨[walk89], [[], [[9, 64, 26, 66]]]⟩,
    ⟨[walk86], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk90 : List Nat := unpack 144 [5, 32, 40, 45, 51, 60, 84, 93, 99, 104, 112, 139] 144 0
  0x18da51f8d1fecf0364ef504e364c99856448bbd75e99b60a70f533ec3da00c3e3aeb5047e87043d09e8e4b69e36f60914a6a0eae0cfa1594b59c536aad984eb12

def lemma81 : Fact Toured := .tiles [⟨12, 0⟩, ⟨12, 8⟩] [⟨[walk90], [[], [[9, 69, 25, 65]]]⟩,
    ⟨[walk86], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk91 : List Nat := unpack 156 [5, 35, 43, 49, 55, 65, 91, 101, 107, 113, 121, 151] 156 0
  0xc911a6a8f1f018565bb3d0aaacf210165e47d93f1391b59c44fbc16c7e788398842f55627b69823ec9b04baf1c9008b16f96d902c6f5b24fe0154e88a3fc9bfa0b09d2f205a

def lemma82 : Fact Toured := .tiles [⟨12, 0⟩, ⟨13, 8⟩] [⟨[walk91], [[], [[8, 51, 0, 28]]]⟩,
    ⟨[walk86], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk92 : List Nat := unpack 168 [5, 38, 46, 53, 59, 70, 98, 109, 115, 122, 130, 163] 168 0
  0x6414e11708e1591edb3f53d13376dcc4b666dfe67e74a95dae1bfd295ab3504af91d69a3fd5921072ef11117887e9f83c5969f7e56df34dd709b32f5d38697eaea24cec71fbc116a4069c2

def lemma83 : Fact Toured := .tiles [⟨12, 0⟩, ⟨14, 8⟩] [⟨[walk92], [[], [[11, 81, 25, 65]]]⟩,
    ⟨[walk86], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk93 : List Nat := unpack 104 [5, 20, 28, 29, 35, 40, 64, 69, 75, 76, 84, 99] 104 0
  0x22b65d0dd7300c19872fabb95f1b69b193c37bd5ebb09f62456d45a8c42ee446557f66fc15ab44859b61ff24bc6de

def lemma84 : Fact Toured := .tiles [⟨13, 0⟩, ⟨8, 8⟩] [⟨[walk93], [[], [[3, 31, 0, 28]]]⟩,
    ⟨[walk93], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk94 : List Nat := unpack 130 [5, 26, 34, 37, 43, 50, 80, 87, 93, 96, 104, 125] 130 0
  0x46212b51c349f0a0ad9ee050f8a3e177c0a2d2303b6b7eee012ab0361f708790296293639b5c7fc30748de06ac050566b08ca5821ddd45d7b72a

def lemma85 : Fact Toured := .tiles [⟨13, 0⟩, ⟨10, 8⟩] [⟨[walk94], [[], [[5, 39, 0, 28]]]⟩,
    ⟨[walk93], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk95 : List Nat := unpack 156 [5, 32, 40, 45, 51, 60, 96, 105, 111, 116, 124, 151] 156 0
  0xc40154954c5ed3e262bdeafb43d90a2cd2ac10a2ad7dc755d87f6cca480c463ca39cb730d0da0b4082c649bd5af76f68f1f71014eac5798a9ee56db867d371120a8f306dae0

def lemma86 : Fact Toured := .tiles [⟨13, 0⟩, ⟨12, 8⟩] [⟨[walk95], [[], [[7, 47, 0, 28]]]⟩,
    ⟨[walk93], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk96 : List Nat := unpack 182 [5, 38, 46, 53, 59, 70, 112, 123, 129, 136, 144, 177] 182 0
  0x19db51d18e04e96af82d1d511aaad185239ca2cee7bd9fe968129d8f37c6e1d2fa0b600c071889387b8ef3a8191a719fa225907506d51c0acac00887f0218106734b5e25d112175c760897667b426c9aee2

def lemma87 : Fact Toured := .tiles [⟨13, 0⟩, ⟨14, 8⟩] [⟨[walk96], [[], [[12, 82, 3, 43]]]⟩,
    ⟨[walk93], [[], [[3, 31, 0, 28]]]⟩] (by native_decide)

def walk97 : List Nat := unpack 98 [5, 17, 25, 31, 35, 63, 67, 73, 81, 93] 98 0
  0x42dd336534ad9557c691273791146b9b650babf555be91ab6dd5c7bb89cfb129bfee5c61da06b6d66

def walk98 : List Nat := unpack 112 [5, 20, 28, 29, 35, 40, 72, 77, 83, 84, 92, 107] 112 0
  0x2649a55a7ca161552d353648e4580cc8d780acbc6d624342072fe63cd90f77f427eeb2833b205a6be752e371fbd59b0d932c

def lemma88 : Fact Toured := .tiles [⟨14, 0⟩, ⟨7, 8⟩] [⟨[walk97], [[], [[2, 33, 0, 35]]]⟩,
    ⟨[walk98], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def lemma89 : Fact Toured := .tiles [⟨14, 0⟩, ⟨8, 8⟩] [⟨[walk98], [[], [[3, 38, 0, 35]]]⟩,
    ⟨[walk98], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk99 : List Nat := unpack 126 [5, 23, 31, 33, 39, 45, 81, 87, 93, 95, 103, 121] 126 0
  0x27210a1dce9ec3d97c1ac675886eec59772369042ec59f875ad654a5ac7e0d7f22e9ae2ab8e1f764167a9dc8ffb8bdbb675af31d7590bea1

def lemma90 : Fact Toured := .tiles [⟨14, 0⟩, ⟨9, 8⟩] [⟨[walk99], [[], [[4, 35, 0, 28]]]⟩,
    ⟨[walk98], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk100 : List Nat := unpack 140 [5, 26, 34, 37, 43, 50, 90, 97, 103, 106, 114, 135] 140 0
  0x4a311ee3b03cb9e7c99a8f0a7deb9c80730e85d3701a0332e988eb08bdcc0a66b2037c78042b7a598b4bdafb28557bda3bb13a17bb4b8865bb52add105b5d

def lemma91 : Fact Toured := .tiles [⟨14, 0⟩, ⟨10, 8⟩] [⟨[walk100], [[], [[5, 39, 0, 28]]]⟩,
    ⟨[walk98], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk101 : List Nat := unpack 154 [5, 29, 37, 41, 47, 55, 99, 107, 113, 117, 125, 149] 154 0
  0xb96a79ff3bdc07a909c523784b2010ec5a3365e2390397febf3b4a278d4433c0ec9731480cdffc07cc455d493b3bfa70a951455bc66edd3e6475bd4f83e40e473e739f1d2

def lemma92 : Fact Toured := .tiles [⟨14, 0⟩, ⟨11, 8⟩] [⟨[walk101], [[], [[6, 43, 0, 28]]]⟩,
    ⟨[walk98], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk102 : List Nat := unpack 168 [5, 32, 40, 45, 51, 60, 108, 117, 123, 128, 136, 163] 168 0
  0x60b415911e4d1e9cd3720ff62812a2cbde5a5520defba406a4bb80dd98879ab9d0dba7d56a0b301b0c223e91b33e2668dddd28d0173a88600e5787f2c0d4d00497516983c9500226cfd244

def lemma93 : Fact Toured := .tiles [⟨14, 0⟩, ⟨12, 8⟩] [⟨[walk102], [[], [[7, 47, 0, 28]]]⟩,
    ⟨[walk98], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk103 : List Nat := unpack 182 [5, 35, 43, 49, 55, 65, 117, 127, 133, 139, 147, 177] 182 0
  0x1b905205dd591d7881f634d2dce442672af8c5028563b81339754efe79790a88e08a55d75ba037df5e11122f3ab9fbb4012b18a37f6e2b23813ede4ef2b19c976edc6981b3c666cf7d0aa9c76166737f588

def lemma94 : Fact Toured := .tiles [⟨14, 0⟩, ⟨13, 8⟩] [⟨[walk103], [[], [[8, 51, 0, 28]]]⟩,
    ⟨[walk98], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk104 : List Nat := unpack 196 [5, 38, 46, 53, 59, 70, 126, 137, 143, 150, 158, 191] 196 0
  0x5f27854151c82b54a0f649b15f3a0fd66f22de2a22d8898a4160191e257814ca6061a4563bec32b97110f2d309528a2ef11027182f53b683f3f93f37b436633569d23c335fa112668752c14ed4e95da5c4b162c99cbfcec

def lemma95 : Fact Toured := .tiles [⟨14, 0⟩, ⟨14, 8⟩] [⟨[walk104], [[], [[9, 55, 0, 28]]]⟩,
    ⟨[walk98], [[], [[3, 38, 0, 35]]]⟩] (by native_decide)

def walk105 : List Nat := unpack 90 [5, 14, 21, 22, 27, 30, 60, 63, 68, 69, 76, 85] 90 0
  0x6b1c2abca31e57870d1d9c1f6a149d5264efeef86f32ec9c20aaf5ef8a2ebfb4f38de95f7c00f4ab

def lemma96 : Fact Toured := .tiles [⟨15, 0⟩, ⟨6, 6⟩] [⟨[walk105], [[], [[1, 23, 0, 22]]]⟩,
    ⟨[walk105], [[], [[1, 23, 0, 22]]]⟩] (by native_decide)

def walk106 : List Nat := unpack 120 [5, 20, 28, 29, 35, 40, 80, 85, 91, 92, 100, 115] 120 0
  0x55b50627e418d633397318079def49cdb33f38e9f796e5378a1d99512c5806e4639bbfd122b7654a90a9ac6fd49c8e0e1a2ab52200c

def lemma97 : Fact Toured := .tiles [⟨15, 0⟩, ⟨8, 6⟩] [⟨[walk106], [[], [[3, 31, 0, 22]]]⟩,
    ⟨[walk105], [[], [[1, 23, 0, 22]]]⟩] (by native_decide)

def walk107 : List Nat := unpack 150 [5, 26, 34, 37, 43, 50, 100, 107, 113, 116, 124, 145] 150 0
  0x42f74aff62b9ae1cd472b3615446992ea40d5706bee25cc64a143ba3e40930c45806362d1005f81dee3bbcc6eaedeb77f9337dcbace3fc8f3612d7b415eb975dcbc7d4

def lemma98 : Fact Toured := .tiles [⟨15, 0⟩, ⟨10, 6⟩] [⟨[walk107], [[], [[5, 39, 0, 22]]]⟩,
    ⟨[walk105], [[], [[1, 23, 0, 22]]]⟩] (by native_decide)

def senders102 : List Nat := [0]

def receivers103 : List Nat := []

def lemma99 : Fact Toured := .lacks [4, 4] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [4, 4])) (.hall Evidence.senders102
        Evidence.receivers103) (by native_decide) :)

def senders105 : List Nat := [1]

def receivers106 : List Nat := []

def lemma100 : Fact Toured := .lacks [4, 5] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [4, 5])) (.hall Evidence.senders105
        Evidence.receivers106) (by native_decide) :)

def senders108 : List Nat := [2]

def receivers109 : List Nat := []

def lemma101 : Fact Toured := .lacks [4, 6] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [4, 6])) (.hall Evidence.senders108
        Evidence.receivers109) (by native_decide) :)

def senders111 : List Nat := [3]

def receivers112 : List Nat := []

def lemma102 : Fact Toured := .lacks [4, 7] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [4, 7])) (.hall Evidence.senders111
        Evidence.receivers112) (by native_decide) :)

def senders114 : List Nat := [11]

def receivers115 : List Nat := []

def lemma103 : Fact Toured := .lacks [4, 8] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [4, 8])) (.hall Evidence.senders114
        Evidence.receivers115) (by native_decide) :)

def senders117 : List Nat := [13]

def receivers118 : List Nat := []

def lemma104 : Fact Toured := .lacks [4, 9] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [4, 9])) (.hall Evidence.senders117
        Evidence.receivers118) (by native_decide) :)

def senders120 : List Nat := [8]

def receivers121 : List Nat := []

def lemma105 : Fact Toured := .lacks [5, 6] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [5, 6])) (.hall Evidence.senders120
        Evidence.receivers121) (by native_decide) :)

def senders123 : List Nat := [19]

def receivers124 : List Nat := []

def lemma106 : Fact Toured := .lacks [5, 8] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [5, 8])) (.hall Evidence.senders123
        Evidence.receivers124) (by native_decide) :)

def senders126 : List Nat := [14]

def receivers127 : List Nat := []

def lemma107 : Fact Toured := .lacks [6, 6] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [6, 6])) (.hall Evidence.senders126
        Evidence.receivers127) (by native_decide) :)

def senders129 : List Nat := [17]

def receivers130 : List Nat := []

def lemma108 : Fact Toured := .lacks [6, 7] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [6, 7])) (.hall Evidence.senders129
        Evidence.receivers130) (by native_decide) :)

def senders132 : List Nat := [19]

def receivers133 : List Nat := []

def lemma109 : Fact Toured := .lacks [6, 8] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [6, 8])) (.hall Evidence.senders132
        Evidence.receivers133) (by native_decide) :)

def senders135 : List Nat := [1, 9, 10, 12, 18, 21, 27, 29, 30, 32, 38, 41, 47, 49, 50, 58]

def receivers136 : List Nat := [4, 6, 13, 15, 24, 35, 44, 46, 53, 55]

def lemma110 : Fact Toured := .lacks [6, 10] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [6, 10])) (.hall Evidence.senders135
        Evidence.receivers136) (by native_decide) :)

def seeds : List Nat := [5, 12, 17, 22, 27, 30, 32, 34, 42, 46, 59, 64]

def lemma111 : Fact Toured := .lacks [6, 11] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [6, 11])) (.cases Evidence.seeds []) (by
        native_decide) :)

def seeds140 : List Nat := [5, 7, 13, 18, 24, 32, 37, 39, 45, 47, 50, 58, 64]

def lemma112 : Fact Toured := .lacks [6, 12] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [6, 12])) (.cases Evidence.seeds140 []) (by
        native_decide) :)

def seeds142 : List Nat := [2, 5, 7, 14, 19, 40, 42, 45, 48, 50, 54, 57, 62]

def lemma113 : Fact Toured := .lacks [6, 13] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [6, 13])) (.cases Evidence.seeds142 []) (by
        native_decide) :)

def branches : List (Nat × Nat) := [(18, 64), (18, 56), (56, 61), (23, 69), (69, 64), (64, 59), (59,
    21), (0, 70), (0, 46), (46, 51), (51, 13), (13, 83), (13, 66), (66, 61), (3, 73), (8, 78), (67,
    62), (21, 80), (3, 62), (8, 78), (67, 62), (61, 15), (15, 74), (3, 73), (8, 78), (67, 62), (21,
    80), (3, 62), (8, 78), (67, 62), (10, 80), (80, 75), (80, 27), (64, 26), (26, 79), (0, 70), (0,
    46), (46, 51), (51, 13), (13, 83), (13, 66), (66, 61), (3, 73), (8, 78), (67, 62), (21, 80),
    (16, 75), (3, 62), (8, 78), (67, 62), (61, 15), (15, 74), (3, 73), (8, 78), (67, 62), (21, 80),
    (16, 75), (3, 62), (8, 78), (67, 62), (10, 80), (80, 75), (80, 27)]

def lemma114 : Fact Toured := .lacks [6, 14] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    (((leaper 0 5).or (leaper 3 4)).numbering (box [6, 14])) (.cases (List.range 84)
        Evidence.branches) (by native_decide) :)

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
    lemma107, lemma108, lemma109, lemma110, lemma111, lemma112, lemma113, lemma114]

def whole : Classification := ⟨[.letter 0, .letter 1], true, [[(.letter 0, ⟨1, 2⟩), (.letter 1, ⟨1,
    2⟩)], [(.letter 0, ⟨1, 0⟩)], [(.letter 0, ⟨2, 0⟩)], [(.letter 0, ⟨3, 0⟩)], [(.letter 0, ⟨4,
    0⟩)], [(.letter 0, ⟨5, 0⟩)], [(.letter 0, ⟨6, 0⟩), (.letter 1, ⟨6, 0⟩)], [(.letter 0, ⟨6, 0⟩),
    (.letter 1, ⟨7, 0⟩)], [(.letter 0, ⟨6, 0⟩), (.letter 1, ⟨8, 0⟩)], [(.letter 0, ⟨6, 0⟩), (.letter
    1, ⟨10, 0⟩)], [(.letter 0, ⟨6, 0⟩), (.letter 1, ⟨11, 0⟩)], [(.letter 0, ⟨6, 0⟩), (.letter 1,
    ⟨12, 0⟩)], [(.letter 0, ⟨6, 0⟩), (.letter 1, ⟨13, 0⟩)], [(.letter 0, ⟨6, 0⟩), (.letter 1, ⟨14,
    0⟩)]], []⟩

theorem covered : Evidence.whole.check 2 Evidence.facts := (by native_decide)

end Evidence

theorem claim :
    ∀ M N : Nat, 1 ≤ M → M ≤ N →
    (HasTour (((leaper 0 5).or (leaper 3 4)).on (box [M, N])) .cycle ↔
      ¬ ((M % 2 = 1 ∧ N % 2 = 1) ∨ M = 1 ∨ M = 2 ∨ M = 3 ∨ M = 4 ∨ M = 5 ∨
        (M = 6 ∧ N = 6) ∨ (M = 6 ∧ N = 7) ∨ (M = 6 ∧ N = 8) ∨ (M = 6 ∧ N = 10) ∨
        (M = 6 ∧ N = 11) ∨ (M = 6 ∧ N = 12) ∨ (M = 6 ∧ N = 13) ∨ (M = 6 ∧ N = 14))) :=
  fun M N hM hN => (Evidence.whole.sound _ Evidence.covered [M, N] rfl ⟨hM, hN, trivial⟩ id)

end Hamtour.Fiveleaper
