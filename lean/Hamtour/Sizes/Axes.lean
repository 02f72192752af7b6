import Hamtour.Sizes.Jumps

/-! # The order of the axes does not matter

Exchanging two neighbouring coordinates of every cell turns a tour of a box into a tour of the box
with those two sides exchanged. Such exchanges give every order.
-/

namespace Hamtour.Sizes

/-- Exchanges the entries at this place and the next. -/
def swapAt : Nat → List Nat → List Nat
  | 0, x :: y :: rest => y :: x :: rest
  | i + 1, x :: rest => x :: swapAt i rest
  | _, short => short

@[simp] theorem swapAt_swapAt (i : Nat) (c : List Nat) : swapAt i (swapAt i c) = c := by
  fun_induction swapAt i c <;> simp_all [swapAt]

theorem inside_swapAt {c sides} (i : Nat) (h : Inside c sides) :
    Inside (swapAt i c) (swapAt i sides) :=
  match i, h with
  | 0, .nil | _ + 1, .nil => .nil
  | 0, .cons x .nil => .cons x .nil
  | 0, .cons x (.cons y rest) => .cons y (.cons x rest)
  | i + 1, .cons x rest => .cons x (inside_swapAt i rest)

theorem gaps_swapAt {u v sides} (i : Nat) (hu : Inside u sides) (hv : Inside v sides) :
    (gaps u v).Perm (gaps (swapAt i u) (swapAt i v)) :=
  match i, hu, hv with
  | 0, .nil, .nil | _ + 1, .nil, .nil | 0, .cons _ .nil, .cons _ .nil => .rfl
  | 0, .cons _ (.cons _ _), .cons _ (.cons _ _) => .swap ..
  | i + 1, .cons _ hu, .cons _ hv => .cons _ (gaps_swapAt i hu hv)

/-- A bijection from one box to another that keeps each jump, up to the order of its parts. -/
structure Congruence (sides others : List Nat) where
  to : Cell → Cell
  back : Cell → Cell
  to_inside {c} : Inside c sides → Inside (to c) others
  back_inside {c} : Inside c others → Inside (back c) sides
  back_to {c} : Inside c sides → back (to c) = c
  to_back {c} : Inside c others → to (back c) = c
  keeps {u v} : Inside u sides → Inside v sides → (gaps u v).Perm (gaps (to u) (to v))

def Congruence.swap {sides others} (i : Nat) (h : swapAt i sides = others) :
    Congruence sides others where
  to := swapAt i
  back := swapAt i
  to_inside inside := h ▸ inside_swapAt i inside
  back_inside inside := by simpa [← h] using inside_swapAt i inside
  back_to _ := swapAt_swapAt ..
  to_back _ := swapAt_swapAt ..
  keeps := gaps_swapAt i

variable {piece : Piece} [Described piece] {kind : Kind} {sides others : List Nat}

theorem BoxTour.map {t} (h : BoxTour piece kind sides t) (f : Congruence sides others) :
    BoxTour piece kind others (t.map f.to) where
  visits v := by
    simp only [List.mem_map, h.visits]
    exact ⟨fun ⟨_, hc, same⟩ => same ▸ f.to_inside hc,
      fun hv => ⟨_, f.back_inside hv, f.to_back hv⟩⟩
  once := List.pairwise_map.2 <| h.once.imp_of_mem fun hu hv ne same => ne <| by
    rw [← f.back_to ((h.visits _).1 hu), same, f.back_to ((h.visits _).1 hv)]
  legal _ _ step := by
    obtain ⟨u, v, made, rfl, rfl⟩ := mem_steps_map.1 step
    exact Described.perm (h.legal u v made) (f.keeps (h.inside made).1 (h.inside made).2)
  long := by simpa using h.long

theorem OnBox.perm (h : OnBox piece kind sides) (same : sides.Perm others) :
    OnBox piece kind others := by
  suffices ∀ before, OnBox piece kind (before ++ sides) → OnBox piece kind (before ++ others) from
    this [] h
  clear h
  induction same with
  | nil => exact fun _ h => h
  | cons x _ ih => exact fun before => by simpa using ih (before ++ [x])
  | swap x y rest =>
    intro before h
    obtain ⟨t, tour⟩ := hasTour_iff.1 h
    refine hasTour_iff.2 ⟨_, tour.map (.swap before.length ?_)⟩
    clear h tour
    induction before <;> simp [swapAt, *]
  | trans _ _ one two => exact fun before h => two before (one before h)

theorem Each.perm {α β : Type} {R : α → β → Prop} {as as' bs} (h : Each R as bs)
    (same : as.Perm as') : ∃ bs', bs.Perm bs' ∧ Each R as' bs' := by
  induction same generalizing bs with
  | nil => exact ⟨bs, .rfl, h⟩
  | cons _ _ ih =>
    obtain _ | ⟨x, rest⟩ := h
    obtain ⟨_, same, rest⟩ := ih rest
    exact ⟨_, same.cons _, .cons x rest⟩
  | swap =>
    obtain _ | ⟨x, _ | ⟨y, rest⟩⟩ := h
    exact ⟨_, .swap .., .cons y (.cons x rest)⟩
  | trans _ _ one two =>
    obtain ⟨_, first, h⟩ := one h
    obtain ⟨_, second, h⟩ := two h
    exact ⟨_, first.trans second, h⟩

def orders {α : Type} : List α → List (List α)
  | [] => [[]]
  | a :: rest => (orders rest).flatMap fun l =>
    (List.range (l.length + 1)).map fun i => l.take i ++ a :: l.drop i

theorem perm_of_mem_orders {α : Type} {l order : List α} (h : order ∈ orders l) : order.Perm l := by
  induction l generalizing order with
  | nil => simpa [orders] using h
  | cons a l ih =>
    simp only [orders, List.mem_flatMap, List.mem_map] at h
    obtain ⟨rest, listed, i, -, rfl⟩ := h
    exact List.perm_middle.trans (.cons a (by simpa using ih listed))

theorem onBox_congr (same : sides.Perm others) : OnBox piece kind sides ↔ OnBox piece kind others :=
  ⟨(·.perm same), (·.perm same.symm)⟩

/-- A fact about boxes holds with its axes in any order. -/
def inAnyOrder (facts : List (Fact (OnBox piece kind))) : List (Fact (OnBox piece kind)) :=
  facts.flatMap fun fact => (orders fact.sizes).attach.map fun order =>
    { sizes := order.val
      found := fact.found
      proof := fun _ fits =>
        have ⟨others, same, fits⟩ := fits.perm (perm_of_mem_orders order.property)
        (onBox_congr same).trans (fact.proof others fits) }

end Hamtour.Sizes
