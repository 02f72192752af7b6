import Hamtour.Clauses.Premise
import Hamtour.Symmetric

/-! # What a problem says of its loop

Each condition on a tour is carried over to the numbers of its closure.
-/

namespace Hamtour.Problem

variable {V : Type} {G : Graph V} (P : Problem V) (N : Numbering G) (extra : List (Constraint V))
  {t : List V} {least : Nat}

/-- For tours of at least `least` vertices. Each vertex's moves are listed once, beforehand. -/
def setting (least : Nat) : Setting :=
  let C := P.closed N
  let out := Array.ofFn (n := C.size) fun v => C.out v
  let into := Array.ofFn (n := C.size) fun v => sortedSet (C.into v)
  { size := C.size, directed := C.directed, hubs := P.hubs N, least := least + (P.hubs N).length
    out v := out[v]?.getD [], into v := into[v]?.getD [] }

/-- Steps, with their vertices. The finish has the last step only in a complete tour. -/
def knownSteps (withFinish : Bool) : List (Nat × Nat) :=
  let clues := extra.flatMap fun | .clues given => given.reverse | _ => []
  let finish := if withFinish then P.finish.toList else []
  (P.hubs N).map (0, ·) ++ (P.start.toList.map (0, ·) ++ finish.map (N.size - 1, ·) ++ clues).map
    fun clue : Nat × V => (clue.1 + 1, N.number clue.2)

def givens (S : Setting) (least : Nat) (others : List (List Nat)) : Givens :=
  let known := P.knownSteps N extra (N.size ≤ least)
  let clues := P.knownSteps N extra (N.size ≤ least ∧ P.start.isNone ∧ P.kind = .cycle)
  let first := (clues.map (·.1)).min?.getD 0
  let last := (clues.map (·.1)).max?.getD 0
  let finish := P.finish.toList.map N.number
  { fixed := P.fixed N ++ if P.kind = .cycle then
      finish.flatMap fun u => (known.filter (·.1 = 1)).map (u, ·.2) else []
    required := P.required.map (Prod.map N.number N.number)
    visited := finish ++ known.map (·.2)
    known
    firstStep := first
    places := .mk fun _ => S.placesOf clues first (last - first + 1)
    images := extra.flatMap fun
      | .symmetry f =>
        if (P.kind = .path → 2 ≤ least) ∧ IsTurn N.size (N.image f) then [N.image f] else []
      | _ => []
    regions := extra.flatMap fun
      | .regions region => [fun r => (List.range N.size).filter fun v => region (N.vertex v) = r]
      | _ => []
    crossings := extra.flatMap fun
      | .uncrossed cross =>
        [fun a b => (a.1 < N.size ∧ a.2 < N.size ∧ b.1 < N.size ∧ b.2 < N.size) &&
          cross (a.map N.vertex N.vertex) (b.map N.vertex N.vertex)]
      | _ => []
    waypoints := extra.flatMap fun
      | .through order => if order.isEmpty then [] else [P.hubs N ++ order.map N.number]
      | _ => []
    ranges := N.ranges extra
    others := (others.map (· ++ P.hubs N)).toArray }

variable {P extra} (part : IsPartial G P.kind t)
include part

theorem setting_allows (holds : P.Holds G t) (long : least ≤ t.length) :
    (P.setting N least).Allows (P.close N t) where
  toIsLoop := isLoop_close N part
  below _ := lt_of_mem_close N part
  legal {u v} step := by
    have ⟨hu, hv⟩ := (mem_of_mem_steps step).imp (lt_of_mem_close N part) (lt_of_mem_close N part)
    simp [setting, hu, hv, Network.mem_into, legal_close N part holds step]
  long := length_close (P := P) N ▸ Nat.add_le_add_right long _
  hubs _ := List.mem_append_right _
  three undirected noHub := by
    have undirected : G.directed = false := P.closed_directed N ▸ undirected
    have noHub : P.hubs N = [] := noHub
    have long := part.2.long
    rw [length_close]
    cases kind : P.kind <;> simp [hubs, kind, undirected] at noHub long ⊢
    exact long
  tidy v := by
    by_cases hv : v < (P.closed N).size
    · simpa [setting, hv] using ⟨nodup_of_sorted ((P.closed N).out_sorted hv),
        nodup_of_sorted (sorted_sortedSet _)⟩
    · simp [setting, hv]

/-- The known steps are right, and lie within one round. -/
theorem knownSteps_sound (condition : P.condition G extra t) {withFinish}
    (complete : withFinish = true → N.size ≤ t.length) : ∀ a ∈ P.knownSteps N extra withFinish,
    atStep (P.close N t) a.1 = a.2 ∧ 1 ≤ a.1 + (P.hubs N).length ∧ a.1 ≤ t.length := by
  have ⟨holds, more⟩ := condition_iff.1 condition
  have pos := (isLoop_close N part).pos
  refine List.forall_mem_append.2 ⟨List.forall_mem_map.2 fun hub listed => ?_,
    List.forall_mem_map.2 fun (i, v) listed => ?_⟩
  · obtain ⟨path, rfl⟩ := (mem_hubs N).1 listed
    exact ⟨walk_of_getElem? (by simp [close, hubs, path]), by simp [hubs, path]⟩
  have here : t[i]? = some v := by
    simp only [List.mem_append, List.mem_map, List.mem_flatMap, Option.mem_toList,
      List.mem_ite_nil_right] at listed
    obtain (⟨_, start, ⟨⟩⟩ | ⟨_, ⟨all, finish⟩, ⟨⟩⟩) | ⟨constraint, listed, given⟩ := listed
    · exact List.head?_eq_getElem? ▸ holds.start v start
    · rw [Nat.le_antisymm (complete all) (part.length_le N), ← List.getLast?_eq_getElem?,
        holds.finish v finish]
    · split at given
      · exact more _ listed _ (List.mem_reverse.1 given)
      · contradiction
  have small := (List.getElem?_eq_some_iff.1 here).1
  refine ⟨?_, by omega, small⟩
  rw [atStep, show (P.close N t).length - 1 + (i + 1) = i + (P.close N t).length by omega,
    walk_add_length]
  exact walk_of_getElem?
    (by rw [close, List.getElem?_append_left (by simpa), List.getElem?_map, here]; rfl)

theorem enters_once {region : V → Nat} (once : (Constraint.regions region).Holds G P.kind t)
    (r : Nat)
    (inside : Nat → Bool) (meaning : ∀ v, inside v ↔ v < N.size ∧ region (N.vertex v) = r) :
    (steps .cycle (P.close N t)).countP (fun step => !inside step.1 && inside step.2) ≤ 1 := by
  have ⟨first, last, head, tail⟩ := part.2.exists_ends
  have cell {v} (h : v ∈ t) : inside (N.number v) = (region v == r) := Bool.eq_iff_iff.2 <| by
    simp [meaning, N.number_lt, N.vertex_number, part.1 v h]
  have hub : inside N.size = false := Bool.eq_false_iff.2 (by simp [meaning])
  have own : (steps P.kind (t.map N.number)).countP (fun step => !inside step.1 && inside step.2) =
      ((((steps P.kind t).filter fun step => region step.1 != region step.2).map
          (·.2)).map region).count r := by
    simp only [steps_map, List.count_eq_countP, List.countP_map, List.countP_filter]
    refine List.countP_congr fun (u, v) step => ?_
    simp +contextual [cell (mem_of_mem_steps step).1, cell (mem_of_mem_steps step).2, and_comm]
  rw [P.steps_close N head tail, List.countP_append, own]
  cases kind : P.kind <;> simp only [kind, Constraint.Holds, hubs] at once ⊢
  · exact List.nodup_iff_count.1 once r
  · have once := List.nodup_iff_count.1 once r
    rw [List.take_one, head, List.map_append, List.count_append, Nat.add_comm] at once
    simpa [List.countP_cons, List.count_cons, hub, cell (List.mem_of_head? head)] using once

theorem exists_leg {order : List V} (some : order ≠ [])
    (through : (Constraint.through order).Holds G P.kind t) :
    (∀ v ∈ P.hubs N ++ order.map N.number, v ∈ P.close N t) ∧
      ∃ leg, IsLeg (P.close N t) (P.hubs N ++ order.map N.number) leg := by
  have ⟨a, b, parts, sub⟩ :
      ∃ a b, P.close N t = a ++ b ∧ (P.hubs N ++ order.map N.number).Sublist (b ++ a) := by
    cases kind : P.kind <;> simp only [kind, Constraint.Holds, hubs, close] at through ⊢
    · have ⟨i, _, sub⟩ := through
      exact ⟨(t.take i).map N.number, (t.drop i).map N.number,
        by simp, by simpa using sub.map N.number⟩
    · exact ⟨_, _, rfl, (through.map _).append_left _⟩
  have loop := parts ▸ isLoop_close N part
  have turned : IsLoop (b ++ a) :=
    ⟨List.perm_append_comm.nodup loop.once, List.perm_append_comm.length_eq ▸ loop.pos⟩
  have ⟨leg, legs⟩ := turned.exists_leg sub (by simp [some])
  rw [parts]
  exact ⟨fun v h => List.perm_append_comm.subset (sub.subset h), leg, legs.waypoint,
    fun u v step => legs.step u v ((steps_rotate a b).subset step)⟩

theorem givens_hold (condition : P.condition G extra t) (long : least ≤ t.length) {others}
    (differs : ∀ s ∈ others, ∃ move ∈ steps .cycle (s ++ P.hubs N),
      ¬ Makes (P.closed N).graph .cycle (P.close N t) move.1 move.2) :
    (P.givens N extra (P.setting N least) least others).Hold (P.closed N).directed
      (P.close N t) := by
  have ⟨holds, more⟩ := condition_iff.1 condition
  have ⟨first, last, head, tail⟩ := part.2.exists_ends
  have loop := isLoop_close N part
  have known := knownSteps_sound N part condition (withFinish := N.size ≤ least) (by simp; omega)
  have finish : ∀ u ∈ P.finish.toList.map N.number, u = N.number last :=
    List.forall_mem_map.2 fun v given => by
      rw [holds.finish v (Option.mem_toList.1 given)] at tail; cases tail; rfl
  constructor <;> dsimp only [givens]
  case fixed =>
    refine List.forall_mem_append.2 ⟨fun _ => fixed_close N part holds, fun move listed => ?_⟩
    simp only [List.mem_ite_nil_right, List.mem_flatMap] at listed
    obtain ⟨closed, u, hu, listed⟩ := listed
    obtain ⟨a, ha, rfl⟩ := List.mem_map.1 listed
    have ⟨given, one⟩ := List.mem_filter.1 ha
    have step := loop.step_walk ((P.close N t).length - 1)
    rw [walk_of_getElem? (v := N.number last)
      (List.getLast?_eq_getElem? ▸ by simp [close, hubs, closed, tail])] at step
    rwa [finish u hu, ← (known a given).1, of_decide_eq_true one]
  case required =>
    exact List.forall_mem_map.2 fun move listed => Or.imp (step_close N part)
      (And.imp (P.closed_directed N).trans (step_close N part)) (holds.required move listed)
  case visited =>
    exact List.forall_mem_append.2 ⟨fun u hu => finish u hu ▸
        List.mem_append_left _ (List.mem_map_of_mem (List.mem_of_getLast? tail)),
      List.forall_mem_map.2 fun a given => (known a given).1 ▸ loop.walk_mem _⟩
  case known => exact fun a given => (known a given).1
  case places =>
    have clues := knownSteps_sound N part condition
      (withFinish := N.size ≤ least ∧ P.start.isNone ∧ P.kind = .cycle) (by simp; omega)
    refine (setting_allows N part holds long).arePlaces (fun a given => (clues a given).1) ?_
    have range := List.forall_mem_map (P := fun s => 1 ≤ s + (P.hubs N).length ∧ s ≤ t.length) |>.2
      fun a given => (clues a given).2
    generalize List.map Prod.fst _ = numbers at range ⊢
    have pos := List.length_pos_iff.2 part.2.ne_nil
    rw [length_close]
    cases high : numbers.max? <;> cases low : numbers.min? <;> simp only [Option.getD] <;> try omega
    · simp [List.min?_eq_none_iff.1 low] at high
    · have := range _ (List.max?_mem high); have := range _ (List.min?_mem low); omega
  case images =>
    refine List.forall_mem_flatMap.2 fun constraint listed image given => ?_
    split at given <;>
      simp only [List.mem_ite_nil_right, List.mem_singleton, List.not_mem_nil] at given
    exact given.2 ▸ keepsLoop N part (fun path => Nat.le_trans (given.1.1 path) long) given.1.2
      (more _ listed)
  case regions =>
    refine List.forall_mem_flatMap.2 fun constraint listed region given r => ?_
    split at given <;> simp only [List.mem_singleton, List.not_mem_nil] at given
    exact enters_once N part (more _ listed) r (· ∈ region r) (by simp [given])
  case crossings =>
    refine List.forall_mem_flatMap.2 fun constraint listed cross given a ha b hb crosses => ?_
    split at given <;> simp only [List.mem_singleton, List.not_mem_nil] at given
    simp only [given, Bool.and_eq_true, decide_eq_true_eq] at crosses
    have ⟨⟨p, q, r, s⟩, crosses⟩ := crosses
    rw [mem_steps_close N part p q] at ha
    rw [mem_steps_close N part r s] at hb
    exact Bool.eq_false_iff.1 (more _ listed _ ha _ hb) crosses
  case waypoints =>
    refine List.forall_mem_flatMap.2 fun constraint listed order given => ?_
    split at given <;>
      simp only [List.mem_ite_nil_left, List.mem_singleton, List.not_mem_nil] at given
    exact given.2 ▸ exists_leg N part (by simpa using given.1) (more _ listed)
  case ranges => exact ranges_hold N part condition
  case others =>
    simp only [List.mem_toArray, List.forall_mem_map]
    exact fun s listed => (differs s listed).imp fun _ h =>
      ⟨h.1, fun step => h.2 (.inl step), fun undirected step => h.2 (.inr ⟨undirected, step⟩)⟩

end Hamtour.Problem
