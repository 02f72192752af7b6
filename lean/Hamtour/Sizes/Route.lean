import Hamtour.Steps

/-! # Routes with openings, and patches

A tour is built in stages. At each stage it is a *route*, some of whose steps are *openings*: they
need not be moves, for each is a place where more cells will go. A *patch* fills some openings, each
by a route through new cells, and leaves openings of its own. When none is left, all steps are
moves.
-/

namespace Hamtour.Sizes

variable {V : Type} {R : V → V → Prop} {a b : V} {X Y Y' : List V} {E In Out S : List (V × V)}

/-- A walk from `a` to `b` through the cells `X` in some order. Its steps are moves of `R`, except
for the openings `E`, each of which it passes once, either way round. -/
inductive Route (R : V → V → Prop) : V → V → List V → List (V × V) → Prop
  | move {a b : V} : R a b → Route R a b [] []
  | forth {a b : V} : Route R a b [] [(a, b)]
  | back {a b : V} : Route R a b [] [(b, a)]
  | join {a m b : V} {X Y : List V} {E F : List (V × V)} :
      Route R a m X E → Route R m b Y F → Route R a b (X ++ m :: Y) (E ++ F)
  | perm {a b : V} {X Y : List V} {E F : List (V × V)} :
      Route R a b X E → X.Perm Y → E.Perm F → Route R a b Y F

/-- Proves that two lists are permutations, if `++` and `::` make them of the same parts. -/
macro "rearrange" : tactic => `(tactic| (
  classical
  refine List.perm_iff_count.2 fun _ => ?_
  simp only [List.count_append, List.count_cons, List.count_nil, List.map_append] <;> omega))

theorem Route.symm (symm : ∀ u v, R u v → R v u) (h : Route R a b X E) : Route R b a X E := by
  induction h with
  | move h => exact .move (symm _ _ h)
  | forth => exact .back
  | back => exact .forth
  | join _ _ one two => exact (two.join one).perm (by rearrange) List.perm_append_comm
  | perm _ cells openings ih => exact ih.perm cells openings

theorem Route.map {f : V → V} (keeps : ∀ u v, R u v → R (f u) (f v)) (h : Route R a b X E) :
    Route R (f a) (f b) (X.map f) (E.map (Prod.map f f)) := by
  induction h with
  | move h => exact .move (keeps _ _ h)
  | forth => exact .forth
  | back => exact .back
  | join _ _ one two => simpa using one.join two
  | perm _ cells openings ih => exact ih.perm (cells.map _) (openings.map _)

/-- An entry of `E ++ F` is in one of them, and the rest is what remains of both. -/
theorem perm_append_cons {α : Type} {e : α} {E F rest : List α} (h : (E ++ F).Perm (e :: rest)) :
    (∃ E', E.Perm (e :: E') ∧ (E' ++ F).Perm rest) ∨
      ∃ F', F.Perm (e :: F') ∧ (E ++ F').Perm rest := by
  classical
  rcases List.mem_append.1 (h.mem_iff.2 List.mem_cons_self) with mem | mem <;>
    have split := List.perm_cons_erase mem
  · exact .inl ⟨_, split, ((split.append_right F).symm.trans h).cons_inv⟩
  · exact .inr ⟨_, split, (((split.append_left E).trans List.perm_middle).symm.trans h).cons_inv⟩

/-- An opening can be replaced by a route between its ends. -/
theorem Route.fill (symm : ∀ u v, R u v → R v u) {c d : V} {F rest} (h : Route R a b X E)
    (split : E.Perm ((c, d) :: rest)) (detour : Route R c d Y F) :
    Route R a b (X ++ Y) (F ++ rest) := by
  induction h generalizing rest with
  | move => simp at split
  | forth => cases List.singleton_perm.1 split; simpa
  | back => cases List.singleton_perm.1 split; simpa using detour.symm symm
  | join one two fillOne fillTwo =>
    rcases perm_append_cons split with ⟨_, here, others⟩ | ⟨_, here, others⟩
    · exact ((fillOne here).join two).perm (by rearrange)
        (.trans (by rearrange) (others.append_left F))
    · exact (one.join (fillTwo here)).perm (by rearrange)
        (.trans (by rearrange) (others.append_left F))
  | perm _ cells openings ih => exact (ih (openings.trans split)).perm (cells.append_right _) .rfl

/-- A route can be listed. Each step is a move or an opening, and each opening is a step. -/
theorem Route.listed (h : Route R a b X E) : ∃ t : List V, t.Perm X ∧ ∀ u v,
    ((u, v) ∈ steps .path (a :: t ++ [b]) → R u v ∨ (u, v) ∈ E ∨ (v, u) ∈ E) ∧
    ((u, v) ∈ E → (u, v) ∈ steps .path (a :: t ++ [b]) ∨ (v, u) ∈ steps .path (a :: t ++ [b])) := by
  induction h with
  | move h => exact ⟨[], .rfl, by simp +contextual [h]⟩
  | forth | back => exact ⟨[], .rfl, by simp +contextual⟩
  | @join a m b _ _ _ _ _ _ one two =>
    obtain ⟨s, hs, first⟩ := one
    obtain ⟨t, ht, second⟩ := two
    refine ⟨s ++ m :: t, hs.append (ht.cons m), fun u v => ?_⟩
    rw [show a :: (s ++ m :: t) ++ [b] = a :: s ++ m :: (t ++ [b]) by simp, steps_path_append]
    have := first u v
    have := second u v
    simp only [List.mem_append, List.cons_append] at *
    grind
  | perm _ cells openings ih =>
    obtain ⟨t, ht, legal⟩ := ih
    exact ⟨t, ht.trans cells, by simpa only [openings.mem_iff] using legal⟩

/-- Any route with the openings `In` can take in the cells `Y`, and then has `Out` in their place.
The same holds of every copy of the patch that keeps moves. -/
def Patch (R : V → V → Prop) (In : List (V × V)) (Y : List V) (Out : List (V × V)) : Prop :=
  ∀ f : V → V, (∀ u v, R u v → R (f u) (f v)) → ∀ a b X E,
    Route R a b X (In.map (Prod.map f f) ++ E) →
      Route R a b (X ++ Y.map f) (Out.map (Prod.map f f) ++ E)

theorem Patch.apply (h : Patch R In Y Out) (route : Route R a b X (In ++ E)) :
    Route R a b (X ++ Y) (Out ++ E) := by
  simpa using h id (fun _ _ h => h) a b X E (by simpa)

theorem Patch.nil : Patch R [] [] [] := fun _ _ _ _ _ _ h => by simpa using h

theorem Patch.cons (symm : ∀ u v, R u v → R v u) (route : Route R a b X E) (h : Patch R In Y Out) :
    Patch R ((a, b) :: In) (X ++ Y) (E ++ Out) := fun f keeps c d Z F whole => by
  have filled := whole.fill symm .rfl (route.map keeps)
  exact (h f keeps c d _ (E.map (Prod.map f f) ++ F)
    (filled.perm .rfl (List.perm_append_comm_assoc ..))).perm (by rearrange) (by rearrange)

theorem Patch.perm (h : Patch R In Y Out) (cells : Y.Perm Y') (openings : Out.Perm S) :
    Patch R In Y' S := fun f keeps a b X E route =>
  (h f keeps a b X E route).perm ((cells.map f).append_left X) ((openings.map _).append_right E)

theorem Patch.map {g : V → V} (h : Patch R In Y Out) (moves : ∀ u v, R u v → R (g u) (g v)) :
    Patch R (In.map (Prod.map g g)) (Y.map g) (Out.map (Prod.map g g)) := fun f keeps => by
  simpa only [List.map_map, Prod.map_comp_map] using
    h (f ∘ g) fun u v move => keeps _ _ (moves u v move)

/-- One patch after another. -/
theorem Patch.andThen (h : Patch R In Y (S ++ Out)) (next : Patch R S Y' []) :
    Patch R In (Y ++ Y') Out := fun f keeps a b X E route => by
  have first := h f keeps a b X E route
  rw [List.map_append, List.append_assoc] at first
  rw [List.map_append, ← List.append_assoc]
  exact next f keeps a b _ _ first

/-! ## Checking a route -/

variable [DecidableEq V] (R) [DecidableRel R]

/-- The opening that this step is, if it is one of `Out`; or no opening, if it is a move. -/
def openingsOfStep (Out : List (V × V)) (u v : V) : Option (List (V × V)) :=
  if (u, v) ∈ Out then some [(u, v)]
  else if (v, u) ∈ Out then some [(v, u)]
  else if R u v then some []
  else none

/-- The openings of the walk from `a` through a list of cells to `b`, if it is a route. -/
def openingsOf (Out : List (V × V)) (a : V) : List V → V → Option (List (V × V))
  | [], b => openingsOfStep R Out a b
  | m :: rest, b =>
    match openingsOfStep R Out a m, openingsOf Out m rest b with
    | some E, some F => some (E ++ F)
    | _, _ => none

/-- The same for one walk in place of each of the openings `In`. -/
def openingsOfAll (Out : List (V × V)) : List (V × V) → List (List V) → Option (List (V × V))
  | [], [] => some []
  | (a, b) :: In, X :: walks =>
    match openingsOf R Out a X b, openingsOfAll Out In walks with
    | some E, some F => some (E ++ F)
    | _, _ => none
  | _, _ => none

variable {R}

theorem route_of_step (h : openingsOfStep R Out a b = some E) : Route R a b [] E := by
  unfold openingsOfStep at h
  repeat' split at h
  all_goals cases h
  · exact .forth
  · exact .back
  · exact .move ‹_›

theorem route_of_openings (h : openingsOf R Out a X b = some E) : Route R a b X E := by
  induction X generalizing a E with
  | nil => exact route_of_step h
  | cons m rest ih =>
    unfold openingsOf at h
    split at h <;> cases h
    exact (route_of_step ‹_›).join (ih ‹_›)

theorem patch_of_openings (symm : ∀ u v, R u v → R v u) {walks}
    (h : openingsOfAll R Out In walks = some E) : Patch R In walks.flatten E := by
  induction In generalizing walks E with
  | nil => cases walks <;> cases h; exact .nil
  | cons opening In ih =>
    cases walks with
    | nil => cases h
    | cons X walks =>
      unfold openingsOfAll at h
      split at h <;> cases h
      exact .cons symm (route_of_openings ‹_›) (ih ‹_›)

end Hamtour.Sizes
