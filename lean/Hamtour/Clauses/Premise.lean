import Hamtour.Clauses.Clues
import Hamtour.Clauses.Constraints
import Hamtour.Clauses.Positions
import Hamtour.Clauses.Ranges

/-! # Every premise holds of the loop in question -/

namespace Hamtour

/-- What a problem says of its loop, besides the graph. -/
structure Givens where
  fixed : List (Nat × Nat)
  required : List (Nat × Nat)
  visited : List Nat
  /-- Pairs of a step and its vertex. -/
  known : List (Nat × Nat)
  firstStep : Nat
  places : Thunk (Array (List Nat))
  images : List (Nat → Nat)
  /-- Ways to give the vertices of a region. -/
  regions : List (Nat → List Nat)
  crossings : List (Nat × Nat → Nat × Nat → Bool)
  waypoints : List (List Nat)
  ranges : List Nat → List Range
  /-- Loops that it is not. -/
  others : Array (List Nat)

structure Givens.Hold (X : Givens) (directed : Bool) (l : List Nat) : Prop where
  fixed : ∀ move ∈ X.fixed, move ∈ steps .cycle l
  required : ∀ move ∈ X.required,
    move ∈ steps .cycle l ∨ directed = false ∧ move.swap ∈ steps .cycle l
  visited : ∀ v ∈ X.visited, v ∈ l
  known : ∀ a ∈ X.known, atStep l a.1 = a.2
  places : Setting.ArePlaces l X.firstStep X.places.get
  images : ∀ image ∈ X.images, ∀ u v, Beside l u v → Beside l (image u) (image v)
  regions : ∀ region ∈ X.regions, ∀ r,
    (steps .cycle l).countP (fun step => !decide (step.1 ∈ region r) && step.2 ∈ region r) ≤ 1
  crossings : ∀ cross ∈ X.crossings, ∀ a ∈ steps .cycle l, ∀ b ∈ steps .cycle l, ¬ cross a b = true
  waypoints : ∀ order ∈ X.waypoints, (∀ v ∈ order, v ∈ l) ∧ ∃ leg, IsLeg l order leg
  ranges : ∀ key, ∀ range ∈ X.ranges key, range.Holds l
  others : ∀ other ∈ X.others, ∃ move ∈ steps .cycle other,
    move ∉ steps .cycle l ∧ (directed = false → move.swap ∉ steps .cycle l)

/-- The premises have the names and the arguments that they have in a certificate. -/
inductive Premise
  | out (v : Nat) | into (v : Nat) | once (u v : Nat) | cut (inside : List Nat)
  | fixed (u v : Nat) | require (u v : Nat) | known (i : Nat) | visit (v : Nat) | length
  | given (origin v t : Nat) | somewhere (origin v : Nat)
  | preceded (origin v : Nat) | followed (origin v : Nat) | linked (origin v : Nat)
  | residues (origin p v : Nat) | residue (origin p v t : Nat) | increment (origin p u : Nat)
  | ordered (origin u : Nat) | eliminate (origin w : Nat) (tails heads : List Nat)
  | step (t : Nat) | place (v : Nat)
  | image (u v : Nat) | region (r : Nat) | crossing (moves : List (Nat × Nat)) | leg (u : Nat)
  /-- `sum` and `balance`. -/
  | range (key : List Nat)

def Premise.groups (S : Setting) (X : Givens) : Premise → List (Group Var)
  | out v => S.outRule v
  | into v => S.inRule v
  | once u v => S.onceRule u v
  | cut inside => S.cutRule inside.mergeSort
  | fixed u v => provided ((u, v) ∈ X.fixed) fun _ => S.oneOf [(u, v)]
  | require u v => provided ((u, v) ∈ X.required) fun _ =>
    S.oneOf (if S.directed then [(u, v)] else [(u, v), (v, u)])
  | known i => X.others[i]?.toList.flatMap fun other => Setting.notAll (steps .cycle other) ++
    provided (S.directed = false) fun _ => Setting.notAll ((steps .cycle other).map Prod.swap)
  | visit v => provided (v ∈ X.visited) fun _ => plain [[no (.skip v)]]
  | length => S.lengthRule
  | given origin v t => S.givenRule X.known origin v t
  | somewhere origin v => S.somewhereRule origin v
  | preceded origin v => S.precededRule origin v
  | followed origin v => S.followedRule origin v
  | linked origin v => S.linkedRule origin v
  | residues origin p v => Setting.residuesRule origin p v
  | residue origin p v t => S.residueRule X.known origin p v t
  | increment origin p u => S.incrementRule origin p u
  | ordered origin u => S.orderedRule origin u
  | eliminate origin w tails heads => Setting.eliminateRule origin w tails heads
  | step t => S.stepRule X.firstStep X.places.get t
  | place v => S.placeRule X.firstStep X.places.get v
  | image u v => X.images.flatMap (S.imageRule · u v)
  | region r => X.regions.flatMap fun region => S.regionRule (region r)
  | crossing moves => X.crossings.flatMap (S.crossingRule · moves)
  | leg u => X.waypoints.flatMap (S.legRule · u)
  | range key => (X.ranges key).flatMap S.rangeRule

theorem Premise.sound {S : Setting} {X : Givens} {l} (h : S.Allows l)
    (facts : X.Hold S.directed l) :
    ∀ premise : Premise, Obeyed l (premise.groups S X)
  | out _ => h.outRule
  | into _ => h.inRule
  | once .. => h.onceRule
  | cut _ => h.cutRule
  | fixed u v => by
    rw [groups]
    exact .provided fun listed => h.oneOf (by simpa using facts.fixed _ listed)
  | require u v => by
    rw [groups]
    refine .provided fun listed => h.oneOf ?_
    have made := facts.required _ listed
    cases directed : S.directed <;> simpa [directed] using made
  | known _ => .flatMap fun other found =>
    have ⟨move, listed, unmade⟩ :=
      facts.others other (Array.mem_of_getElem? (Option.mem_toList.1 found))
    .append (Setting.notAll_sound ⟨move, listed, unmade.1⟩) <| .provided fun undirected =>
      Setting.notAll_sound ⟨_, List.mem_map_of_mem listed, unmade.2 undirected⟩
  | visit v => by
    rw [groups]
    exact .provided fun listed => .plain (by simpa using facts.visited v listed)
  | length => h.lengthRule
  | given .. => h.givenRule facts.known
  | somewhere .. => h.somewhereRule
  | preceded .. => h.precededRule
  | followed .. => h.followedRule
  | linked .. => h.linkedRule
  | residues .. => Setting.residuesRule_sound
  | residue .. => h.residueRule facts.known
  | increment .. => h.incrementRule
  | ordered .. => h.orderedRule
  | eliminate .. => Setting.eliminateRule_sound
  | step _ => h.stepRule facts.places
  | place _ => h.placeRule facts.places
  | image u v => .flatMap fun _ listed => h.imageRule (facts.images _ listed u v)
  | region r => .flatMap fun _ listed => S.regionRule_sound (facts.regions _ listed r)
  | crossing _ => .flatMap fun _ listed => h.crossingRule (facts.crossings _ listed)
  | leg _ => .flatMap fun _ listed =>
    S.legRule_sound (facts.waypoints _ listed).1 (facts.waypoints _ listed).2
  | range key => .flatMap fun _ listed => h.rangeRule (facts.ranges key _ listed)

end Hamtour
