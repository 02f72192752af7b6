import Hamtour.Statement

/-! # Lists of tours

Two tours differ if some step of one is no move of the other. They are disjoint if none is.
-/

namespace Hamtour

variable {V : Type} {G : Graph V} {kind : Kind}

/-- No step of `s` is a move of `t`. -/
def Disjoint (G : Graph V) (kind : Kind) (s t : List V) : Prop :=
  ∀ step ∈ steps kind s, ¬ Makes G kind t step.1 step.2

namespace Numbering

variable (N : Numbering G)

/-- Whether each two tours pass a `test` of which steps of the first are moves of the second. -/
def eachTwo (kind : Kind) (test : List (Nat × Nat) → (Nat × Nat → Bool) → Bool)
    (tours : List (List Nat)) : Bool :=
  let prepared := tours.map fun s => (steps kind s, Table.ofPairs (steps kind s))
  prepared.Pairwise fun s t => test s.1 fun (i, j) =>
    j ∈ t.2.get i ∨ N.directed = false ∧ i ∈ t.2.get j

theorem of_eachTwo {test tours} (h : N.eachTwo kind test tours) : tours.Pairwise fun s t =>
    test (steps kind s) fun step => Makes N.graph kind t step.1 step.2 := by
  refine (List.pairwise_map.1 (of_decide_eq_true h)).imp fun passes => .trans (congrArg _ ?_) passes
  exact funext fun _ => decide_eq_decide.2 (by simp [Makes, Network.graph])

theorem makes_vertex {s t : List Nat} (hs : IsTour N.graph kind s)
    (ht : IsTour N.graph kind t) {i j}
    (step : (i, j) ∈ steps kind s) :
    Makes G kind (t.map N.vertex) (N.vertex i) (N.vertex j) ↔ Makes N.graph kind t i j := by
  have ⟨hi, hj⟩ := (mem_of_mem_steps step).imp (hs.visits i).1 (hs.visits j).1
  rw [← N.makes_number fun v => ((N.isTour_vertex ht).visits v).1,
    N.map_number_vertex fun v => (ht.visits v).1, N.number_vertex hi, N.number_vertex hj]

end Numbering

namespace Problem

variable [DecidableEq V] (P : Problem V) (N : Numbering G) (extra : List (Constraint V))
  (tours : List (List Nat)) {n : Nat}

def checkDistinct : Bool :=
  tours.all (P.accepts N extra) && N.eachTwo P.kind (fun steps made => !steps.all made) tours

def checkDisjoint : Bool :=
  tours.all (P.accepts N extra) && N.eachTwo P.kind (fun steps made => !steps.any made) tours

variable {P N extra tours}

theorem isTour_of_accepts {s} (h : P.accepts N extra s) : IsTour N.graph P.kind s :=
  N.isTour_network_of_check (Bool.and_eq_true_iff.1 h).1

theorem of_checkDistinct (h : P.checkDistinct N extra tours) :
    (∀ t ∈ tours.map (·.map N.vertex), IsTour G P.kind t ∧ P.condition G extra t) ∧
      (tours.map (·.map N.vertex)).Pairwise fun s t => ¬ SameTour G P.kind s t := by
  have ⟨good, differ⟩ := (Bool.and_eq_true_iff.1 h).imp List.all_eq_true.1 N.of_eachTwo
  refine ⟨List.forall_mem_map.2 fun s listed => of_accepts (good s listed),
    List.pairwise_map.2 (differ.imp_of_mem fun hs ht differ same => ?_)⟩
  have ⟨hs, ht⟩ := And.intro (isTour_of_accepts (good _ hs)) (isTour_of_accepts (good _ ht))
  simp only [Bool.not_eq_true', List.all_eq_false, decide_eq_true_eq] at differ
  have ⟨(i, j), step, unmade⟩ := differ
  exact unmade ((N.makes_vertex hs ht step).1
    ((same _ _).1 ((N.makes_vertex hs hs step).2 (.inl step))))

variable (P N extra tours)

theorem exists_distinct (h : tours.length = n ∧ P.checkDistinct N extra tours) :
    ∃ tours : List (List V), tours.length = n ∧
      (∀ t ∈ tours, IsTour G P.kind t ∧ P.condition G extra t) ∧
      tours.Pairwise fun s t => ¬ SameTour G P.kind s t :=
  ⟨_, by simpa using h.1, of_checkDistinct h.2⟩

/-- There are `n` tours that meet the condition, of which no two share a move. -/
def HasDisjoint (G : Graph V) (n : Nat) : Prop :=
  ∃ tours : List (List V), tours.length = n ∧
    (∀ t ∈ tours, IsTour G P.kind t ∧ P.condition G extra t) ∧
    tours.Pairwise (Disjoint G P.kind)

theorem exists_disjoint (h : tours.length = n ∧ P.checkDisjoint N extra tours) :
    P.HasDisjoint extra G n := by
  have ⟨good, apart⟩ := (Bool.and_eq_true_iff.1 h.2).imp List.all_eq_true.1 N.of_eachTwo
  refine ⟨tours.map (·.map N.vertex), by simpa using h.1,
    List.forall_mem_map.2 fun s listed => of_accepts (good s listed),
    List.pairwise_map.2 (apart.imp_of_mem fun hs ht apart => ?_)⟩
  simp only [Bool.not_eq_true', List.any_eq_false, decide_eq_true_eq] at apart
  rw [Disjoint, steps_map]
  exact List.forall_mem_map.2 fun (i, j) step made => apart _ step <|
    (N.makes_vertex (isTour_of_accepts (good _ hs)) (isTour_of_accepts (good _ ht)) step).1 made

end Problem

end Hamtour
