import Hamtour.Definitions

/-! # The steps of a list

Which pairs are steps, in terms of positions; and what becomes of the steps when the list is
renamed, rotated or reversed.
-/

namespace Hamtour

variable {V W : Type} {G : Graph V} {kind : Kind} {t : List V} {u v : V}

theorem mem_steps_path :
    (u, v) ∈ steps .path t ↔ ∃ i, t[i]? = some u ∧ t[i + 1]? = some v := by
  simp only [steps, List.mem_iff_getElem?, List.getElem?_zip_eq_some, List.getElem?_drop,
    Nat.add_comm 1]

theorem mem_steps_cycle :
    (u, v) ∈ steps .cycle t ↔ ∃ i, t[i]? = some u ∧ t[(i + 1) % t.length]? = some v := by
  simp only [steps, List.mem_iff_getElem?, List.getElem?_zip_eq_some]
  refine exists_congr fun i => and_congr_right fun hu => ?_
  have hi : i < t.length := (List.getElem?_eq_some_iff.1 hu).1
  by_cases h : i + 1 < t.length
  · rw [Nat.mod_eq_of_lt h, List.getElem?_append_left (by simp; omega), List.getElem?_drop,
      Nat.add_comm]
  · rw [show i + 1 = t.length by omega, Nat.mod_self, List.getElem?_append_right (by simp; omega),
      show i - (t.drop 1).length = 0 by simp; omega, List.getElem?_take_of_lt Nat.one_pos]

@[simp] theorem steps_nil : steps kind ([] : List V) = [] := by cases kind <;> rfl

@[simp] theorem steps_path_singleton : steps .path [u] = [] := rfl

@[simp] theorem steps_path_cons_cons :
    steps .path (u :: v :: t) = (u, v) :: steps .path (v :: t) := rfl

/-- A path may be cut in two at any of its vertices. -/
theorem steps_path_append (s : List V) :
    steps .path (s ++ v :: t) = steps .path (s ++ [v]) ++ steps .path (v :: t) := by
  induction s with
  | nil => rfl
  | cons a s ih => cases s <;> simp_all

/-- A cycle is a path that ends where it began. -/
theorem steps_cycle_cons : steps .cycle (u :: t) = steps .path (u :: t ++ [u]) := by
  have := List.zip_append (l₁ := u :: t) (l₂ := t ++ [u]) (r₁ := [u]) (r₂ := []) (by simp)
  simpa [steps] using this.symm

theorem steps_path_concat (h : t.getLast? = some u) :
    steps .path (t ++ [v]) = steps .path t ++ [(u, v)] := by
  obtain ⟨s, rfl⟩ := List.getLast?_eq_some_iff.1 h
  simpa using steps_path_append (v := u) (t := [v]) s

/-- A cycle has one step more than its path: from the last vertex to the first. -/
theorem steps_cycle_eq (first : t.head? = some v) (last : t.getLast? = some u) :
    steps .cycle t = steps .path t ++ [(u, v)] := by
  obtain ⟨s, rfl⟩ := List.head?_eq_some_iff.1 first
  rw [steps_cycle_cons, steps_path_concat last]

theorem steps_map (f : V → W) : steps kind (t.map f) = (steps kind t).map (Prod.map f f) := by
  cases kind <;> simp only [steps, ← List.zip_map, List.map_append, List.map_drop, List.map_take]

theorem mem_of_mem_steps (h : (u, v) ∈ steps kind t) : u ∈ t ∧ v ∈ t := by
  cases kind
  · obtain ⟨_, hu, hv⟩ := mem_steps_cycle.1 h
    exact ⟨List.mem_of_getElem? hu, List.mem_of_getElem? hv⟩
  · obtain ⟨_, hu, hv⟩ := mem_steps_path.1 h
    exact ⟨List.mem_of_getElem? hu, List.mem_of_getElem? hv⟩

/-- A cycle has the same steps wherever it starts. -/
theorem steps_rotate (s t : List V) : (steps .cycle (s ++ t)).Perm (steps .cycle (t ++ s)) := by
  match s, t with
  | [], _ | _, [] => simp
  | a :: s, b :: t =>
    have cut (a b : V) (s t : List V) : steps .cycle (a :: s ++ b :: t) =
        steps .path (a :: s ++ [b]) ++ steps .path (b :: t ++ [a]) := by
      rw [List.cons_append, steps_cycle_cons]
      simpa using steps_path_append (v := b) (t := t ++ [a]) (a :: s)
    rw [cut, cut]
    exact List.perm_append_comm

theorem steps_path_reverse : steps .path t.reverse = ((steps .path t).map Prod.swap).reverse := by
  induction t with
  | nil => rfl
  | cons a t ih =>
    cases t with
    | nil => rfl
    | cons b t => rw [List.reverse_cons, steps_path_concat (u := b) (by simp), ih]; simp

theorem steps_reverse : (steps kind t.reverse).Perm ((steps kind t).map Prod.swap) := by
  match kind, t with
  | .path, _ => exact steps_path_reverse ▸ List.reverse_perm _
  | .cycle, [] => simp
  | .cycle, a :: t =>
    rw [List.reverse_cons]
    refine (steps_rotate _ _).trans ?_
    rw [List.singleton_append, steps_cycle_cons, steps_cycle_cons,
      show a :: t.reverse ++ [a] = (a :: t ++ [a]).reverse by simp, steps_path_reverse]
    exact List.reverse_perm _

theorem mem_steps_reverse : (u, v) ∈ steps kind t.reverse ↔ (v, u) ∈ steps kind t := by
  rw [steps_reverse.mem_iff, List.mem_map]
  exact ⟨fun ⟨(_, _), h, e⟩ => by cases e; exact h, fun h => ⟨_, h, rfl⟩⟩

theorem Makes.mem (h : Makes G kind t u v) : u ∈ t ∧ v ∈ t :=
  h.elim mem_of_mem_steps fun h => (mem_of_mem_steps h.2).symm

theorem Makes.symm (undirected : G.directed = false) (h : Makes G kind t u v) :
    Makes G kind t v u :=
  h.elim (fun h => .inr ⟨undirected, h⟩) fun h => .inl h.2

theorem IsTour.ne_nil (h : IsTour G kind t) : t ≠ [] := by
  rintro rfl
  have := h.long
  split at this <;> (try split at this) <;> simp at this

theorem IsTour.rotate {s : List V} (h : IsTour G .cycle (s ++ t)) : IsTour G .cycle (t ++ s) where
  visits v := List.perm_append_comm.mem_iff.trans (h.visits v)
  once := List.perm_append_comm.nodup h.once
  legal u v step := h.legal u v ((steps_rotate t s).mem_iff.1 step)
  long := List.perm_append_comm.length_eq ▸ h.long

theorem IsTour.reverse (h : IsTour G kind t)
    (symm : ∀ u v, G.IsVertex u → G.IsVertex v → G.Move u v → G.Move v u) :
    IsTour G kind t.reverse where
  visits v := List.mem_reverse.trans (h.visits v)
  once := (List.reverse_perm t).symm.nodup h.once
  legal u v step := by
    have step := mem_steps_reverse.1 step
    have ⟨hv, hu⟩ := mem_of_mem_steps step
    exact symm v u ((h.visits v).1 hv) ((h.visits u).1 hu) (h.legal v u step)
  long := by simpa using h.long

theorem sameTour_rotate (s t : List V) : SameTour G .cycle (s ++ t) (t ++ s) := fun u v => by
  simp only [Makes, (steps_rotate s t).mem_iff]

theorem sameTour_reverse (undirected : G.directed = false) : SameTour G kind t.reverse t :=
  fun u v => by simp only [Makes, mem_steps_reverse, undirected, true_and, or_comm]

/-! ## No step is made twice -/

theorem map_fst_steps (t : List V) : (steps .cycle t).map (·.1) = t := by
  cases t <;> simp [steps, List.map_fst_zip]

theorem map_fst_steps_path (t : List V) : (steps .path t).map (·.1) = t.dropLast := by
  induction t with
  | nil => rfl
  | cons a t ih => cases t <;> simp_all

theorem nodup_steps (once : t.Nodup) : (steps kind t).Nodup := by
  have : ((steps kind t).map (·.1)).Nodup := by
    cases kind
    · rwa [map_fst_steps]
    · exact map_fst_steps_path t ▸ once.sublist (List.dropLast_sublist t)
  exact (List.pairwise_map.1 this).imp fun ne same => ne (congrArg _ same)

end Hamtour
