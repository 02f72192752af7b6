import Hamtour.Tables.Completions

/-! # What the sweep counts, said without paths

A *ring* is a connected graph in which every vertex has two neighbours.
-/

namespace Hamtour.Tables

def Adjacent (F : List Edge) (a b : Nat) : Prop := (a, b) ∈ F ∨ (b, a) ∈ F

/-- The edges of a simple graph on the vertices below `n`, each listed once. -/
structure Simple (n : Nat) (F : List Edge) : Prop where
  nodup : F.Nodup
  inside : ∀ e ∈ F, e.1 < n ∧ e.2 < n
  oneWay {a b} : (a, b) ∈ F → (b, a) ∉ F

structure IsRing (n : Nat) (A : Nat → Nat → Prop) : Prop where
  symm {a b} : A a b → A b a
  two {v} : v < n → ∃ x y, x ≠ y ∧ ∀ w, A v w ↔ w = x ∨ w = y
  connected (S : Nat → Prop) : (∀ a b, A a b → S a → S b) → ∀ u v, u < n → v < n → S u → S v

variable {n : Nat} {F edges : List Edge} {required : Edge → Bool}

theorem Simple.of_subset (h : Simple n edges) (nodup : F.Nodup) (subset : F ⊆ edges) : Simple n F :=
  ⟨nodup, fun e mem => h.inside e (subset mem), fun mem back => h.oneWay (subset mem) (subset back)⟩

theorem Simple.noLoop (h : Simple n F) : ∀ e ∈ F, e.1 ≠ e.2 := by
  rintro ⟨a, _⟩ mem ⟨⟩
  exact h.oneWay mem mem

def neighbours (F : List Edge) (v : Nat) : List Nat :=
  (F.filter (v = ·.1)).map (·.2) ++ (F.filter (v = ·.2)).map (·.1)

theorem mem_neighbours {v w} : w ∈ neighbours F v ↔ Adjacent F v w := by
  simp [neighbours, Adjacent]

theorem length_neighbours (v) : (neighbours F v).length = degree F v := by
  simp [neighbours, degree, List.countP_eq_length_filter]

theorem Simple.nodup_neighbours (h : Simple n F) (v) : (neighbours F v).Nodup := by
  refine List.nodup_append.2 ⟨?_, ?_, ?_⟩
  · exact List.pairwise_map.2 (List.pairwise_filter.2 (h.nodup.imp (by grind)))
  · exact List.pairwise_map.2 (List.pairwise_filter.2 (h.nodup.imp (by grind)))
  · have := @h.oneWay v; simp; grind

theorem Simple.degree_eq_two (h : Simple n F) {v} :
    degree F v = 2 ↔ ∃ x y, x ≠ y ∧ ∀ w, Adjacent F v w ↔ w = x ∨ w = y := by
  have nodup := h.nodup_neighbours v
  simp only [← length_neighbours, ← mem_neighbours]
  generalize neighbours F v = near at nodup
  constructor
  · intro two
    match near, two, nodup with
    | [x, y], _, nodup => exact ⟨x, y, by simpa using nodup, by simp⟩
  · rintro ⟨x, y, differ, mem⟩
    exact ((List.perm_ext_iff_of_nodup (l₂ := [x, y]) nodup (by simpa)).2 (by simpa)).length_eq

theorem Simple.completes_iff (h : Simple n F) :
    (Paths.start n).Completes F ↔ IsRing n (Adjacent F) := by
  have needs (v) : 0 < (Paths.start n).need v ↔ v < n := by
    simp only [Paths.start]; split <;> simp [*]
  constructor
  · refine fun completes => ⟨Or.symm, fun hv => ?_, fun S closed u v hu hv => ?_⟩
    · exact h.degree_eq_two.1 ((completes.degrees _).trans (if_pos hv))
    · exact (completes.connected S (fun a b mem => ⟨closed a b (.inl mem), closed b a (.inr mem)⟩)
        (fun _ _ => .rfl) u v ((needs u).2 hu) ((needs v).2 hv)).1
  · refine fun ring => ⟨fun v => ?_, fun S closed _ u v hu hv => ?_⟩
    · by_cases hv : v < n
      · exact (h.degree_eq_two.2 (ring.two hv)).trans (if_pos hv).symm
      · have : neighbours F v = [] := List.eq_nil_iff_forall_not_mem.2 fun w mem =>
          hv ((mem_neighbours.1 mem).elim (h.inside _ · |>.1) (h.inside _ · |>.2))
        simp [← length_neighbours, this, Paths.start, hv]
    · have spreads := ring.connected S fun a b edge =>
        edge.elim (closed a b · |>.1) (closed b a · |>.2)
      rw [needs] at hu hv
      exact ⟨spreads u v hu hv, spreads v u hv hu⟩

/-! ## The choices are the sets that have the required edges, each once -/

theorem filter_mem_choices {p : Edge → Bool} (has : ∀ e ∈ edges, required e → p e) :
    edges.filter p ∈ choices required edges := by
  induction edges with
  | nil => simp [choices]
  | cons e edges ih =>
    rw [List.forall_mem_cons] at has
    have := ih has.2
    cases taken : p e <;> simp_all [mem_choices_cons]

theorem required_of_mem_choices (mem : F ∈ choices required edges) :
    ∀ e ∈ edges, required e → e ∈ F := by
  induction edges generalizing F with
  | nil => simp
  | cons e edges ih =>
    rcases mem_choices_cons.1 mem with ⟨rest, later, rfl⟩ | ⟨_, later⟩ <;>
      have := ih later <;> grind

theorem pairwise_choices (nodup : edges.Nodup) :
    (choices required edges).Pairwise fun F G => ¬ ∀ e, e ∈ F ↔ e ∈ G := by
  induction edges with
  | nil => simp [choices]
  | cons e edges ih =>
    rw [List.nodup_cons] at nodup
    have lacks {F} (mem : F ∈ choices required edges) : e ∉ F :=
      fun has => nodup.1 ((sublist_of_mem_choices mem).subset has)
    have taking : ((choices required edges).map (e :: ·)).Pairwise
        fun F G => ¬ ∀ e, e ∈ F ↔ e ∈ G :=
      List.pairwise_map.2 <| (ih nodup.2).imp_of_mem fun hF hG differ same => differ fun x => by
        have := same x; have := lacks hF; have := lacks hG
        grind
    unfold choices
    split
    · simpa using taking
    · refine List.pairwise_append.2 ⟨taking, ih nodup.2,
        List.forall_mem_map.2 fun F _ G hG same => ?_⟩
      exact lacks hG ((same e).1 List.mem_cons_self)

end Hamtour.Tables
