import Hamtour.Board
import Hamtour.Refutation
import Hamtour.Sizes.Axes
import Hamtour.Sizes.Coverage
import Hamtour.Sizes.Powers
import Hamtour.Sizes.Stack
import Hamtour.Statement

/-! # The Euclidean zebra with side 4

Written by scripts/make_theorems.py, from a certificate. -/

namespace Hamtour.ZebraEuclidean

set_option maxRecDepth 100000

namespace Evidence

open Sizes

abbrev Toured := OnPower (euclidean 13) .cycle 4

def walk1 : List Nat := unpack 256 [5, 10, 11, 14, 20, 22, 26, 29, 32, 35, 38, 40, 42, 44, 46, 50, 56, 62, 66, 72, 80, 86, 89, 90, 96, 102, 103, 105, 106, 125, 131, 134, 138, 140, 150, 151, 153, 154, 158, 160, 162, 166, 167, 169, 170, 176, 184, 190, 194, 200, 206, 210, 212, 214, 216, 218, 221, 224, 227, 230, 234, 236, 242, 245, 246, 251] 256 0
  0x248a7b8722efd9ed04098db2f93a8472a493be13add425a67678add933542a7bb9c8381f2f48ffde7c9dda395c1176de13841c17ed8e46c040a075cb5a1a6b62102bdd33af91eab9d1642c29b94e67f84dfa5d2322b2506604785b12e9b0d6c587613b09aefa408316b866a279a6924c784eff5ee1a85708138e903c022e9eaf6c15ac176ae49412ee0b8afa646e6b6a2a365473d8f6f17832f2a4d6926af763da5966ae0210a4991802ae1f63f1810a51d33a9a5eb407b8c9e089f2e8382aa4c1

def lemma1 : Fact Toured := .stack 4 walk1 [[0, 1, 0, 200, 42, 226], [1, 2, 0, 200, 42, 226], [2, 3,
    0, 200, 42, 226]] [[0, 1, 1, 201, 43, 227], [1, 2, 1, 201, 43, 227], [2, 3, 1, 201, 43, 227]]
    (by decide +kernel)

def senders : List Nat := [0]

def receivers : List Nat := []

def lemma2 : Fact Toured := .lacks [1] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((euclidean 13).numbering (box [4])) (.hall Evidence.senders Evidence.receivers)
        (by decide +kernel) :)

def senders4 : List Nat := [5]

def receivers5 : List Nat := []

def lemma3 : Fact Toured := .lacks [2] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((euclidean 13).numbering (box [4, 4])) (.hall Evidence.senders4 Evidence.receivers5)
        (by decide +kernel) :)

def senders7 : List Nat := [21]

def receivers8 : List Nat := []

def lemma4 : Fact Toured := .lacks [3] (Problem.no_tour_with [] <| Problem.no_tour (Problem.mk
    .cycle none none [] [])
    ((euclidean 13).numbering (box [4, 4, 4])) (.hall Evidence.senders7 Evidence.receivers8)
        (by decide +kernel) :)

def facts : List (Fact Toured) := [lemma1, lemma2, lemma3, lemma4]

def whole : Classification := ⟨[.letter 0], true, [[(.letter 0, ⟨1, 0⟩)], [(.letter 0, ⟨2, 0⟩)],
    [(.letter 0, ⟨3, 0⟩)]], []⟩

theorem covered : Evidence.whole.check 1 Evidence.facts := (by decide +kernel)

end Evidence

theorem claim :
    ∀ K : Nat, 1 ≤ K →
    (HasTour ((euclidean 13).on (box (List.replicate K 4))) .cycle ↔
      ¬ (K = 1 ∨ K = 2 ∨ K = 3)) :=
  fun K hK => (Evidence.whole.sound _ Evidence.covered [K] rfl ⟨hK, trivial⟩ id)

end Hamtour.ZebraEuclidean
