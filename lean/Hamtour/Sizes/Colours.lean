import Hamtour.Sizes.Jumps
import Hamtour.Sizes.Region

/-! # The rule `colours`

If every jump changes the chessboard colour, a closed tour has an even number of cells. So a box
whose sides are all odd has none.
-/

namespace Hamtour.Sizes

variable {piece : Piece} {kind : Kind} {sides : List Nat}

theorem map_snd_steps {V : Type} (t : List V) : ((steps .cycle t).map (·.2)).Perm t := by
  cases t <;> simp [steps, List.map_snd_zip]

theorem BoxTour.perm_cells {t} (h : BoxTour piece kind sides t) : t.Perm (cells (atOrigin sides)) :=
  (List.perm_ext_iff_of_nodup h.once (nodup_cells _)).2 fun v => (h.visits v).trans mem_cells.symm

/-- The colours at both ends of all steps add up to an even number, and to 1 for each step. -/
theorem even_of_alternating {V : Type} (colour : V → Nat) {t : List V}
    (changes : ∀ step ∈ steps .cycle t, (colour step.1 + colour step.2) % 2 = 1) :
    t.length % 2 = 0 := by
  have total (l : List (V × V)) (h : ∀ step ∈ l, (colour step.1 + colour step.2) % 2 = 1) :
      (((l.map (·.1)).map colour).sum + ((l.map (·.2)).map colour).sum) % 2 =
        (l.map (·.1)).length % 2 := by
    induction l with
    | nil => rfl
    | cons step l ih =>
      have ⟨first, rest⟩ := List.forall_mem_cons.1 h
      have := ih rest
      simp only [List.map_cons, List.sum_cons, List.length_cons]
      omega
  have := total _ changes
  rw [map_fst_steps, ((map_snd_steps t).map colour).sum_nat] at this
  omega

theorem no_cycle_of_colours (odd : ∀ n ∈ sides, n % 2 = 1)
    (changes : ∀ jump, Inside jump sides → piece jump → jump.sum % 2 = 1) :
    ¬ OnBox piece .cycle sides := fun h => by
  obtain ⟨t, tour⟩ := hasTour_iff.1 h
  have even := even_of_alternating List.sum (t := t) fun (u, v) step => by
    have ⟨hu, hv⟩ := tour.inside step
    have := changes _ (gaps_inside hu hv) (tour.legal u v step)
    have := sum_gaps_parity (hu.length_eq.trans hv.length_eq.symm)
    dsimp only
    omega
  have : size (atOrigin sides) % 2 = 1 := by
    clear changes h tour
    induction sides <;> simp_all [atOrigin, size, Nat.mul_mod]
  rw [tour.perm_cells.length_eq, cells_eq, List.length_map, List.length_range] at even
  omega

theorem Fits.odd {sizes} (fits : Fits sizes sides)
    (h : ∀ L ∈ sizes, L.first % 2 = 1 ∧ L.step % 2 = 0) : ∀ n ∈ sides, n % 2 = 1 := by
  induction fits with
  | nil => simp
  | cons has _ ih =>
    obtain ⟨k, rfl⟩ := has
    have ⟨⟨first, step⟩, rest⟩ := List.forall_mem_cons.1 h
    exact List.forall_mem_cons.2 ⟨by simp [Nat.add_mod, Nat.mul_mod, first, step], ih rest⟩

def Fact.colours [piece.Bounded] (sizes : List Lengths)
    (h : (∀ L ∈ sizes, L.first % 2 = 1 ∧ L.step % 2 = 0) ∧
      ∀ jump ∈ jumpsOf piece sizes, jump.sum % 2 = 1) : Fact (OnBox piece .cycle) :=
  .no sizes fun _ fits => no_cycle_of_colours (fits.odd h.1) fun _ inside legal =>
    h.2 _ (mem_jumpsOf fits inside legal)

end Hamtour.Sizes
