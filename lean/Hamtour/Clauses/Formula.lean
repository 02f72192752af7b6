import Std.Data.HashMap
import Hamtour.Clauses.Replay

/-! # Formulas whose variables have names

A formula is a list of groups of clauses. A group may have auxiliary variables, which are its own.
All variables are numbered in the order in which they first appear. Different names get different
numbers, so values that satisfy each group give a model, and then no proof can be replayed.
-/

namespace Hamtour

variable {α β : Type} {value : β → Prop}

structure Literal (β : Type) where
  name : β
  sign : Bool

abbrev yes (name : β) : Literal β := ⟨name, true⟩

abbrev no (name : β) : Literal β := ⟨name, false⟩

def Literal.Holds (value : β → Prop) (l : Literal β) : Prop := value l.name ↔ l.sign

@[simp] theorem holds_yes {x} : (yes x).Holds value ↔ value x := by simp [Literal.Holds]

@[simp] theorem holds_no {x} : (no x).Holds value ↔ ¬ value x := by simp [Literal.Holds]

abbrev Clauses (β : Type) := List (List (Literal β))

def SomeHolds (value : β → Prop) (clause : List (Literal β)) : Prop := ∃ l ∈ clause, l.Holds value

def Satisfies (value : β → Prop) (clauses : Clauses β) : Prop :=
  ∀ clause ∈ clauses, SomeHolds value clause

@[simp] theorem someHolds_nil : ¬ SomeHolds value [] := nofun

@[simp] theorem someHolds_cons {l rest} :
    SomeHolds value (l :: rest) ↔ l.Holds value ∨ SomeHolds value rest := by simp [SomeHolds]

@[simp] theorem someHolds_append {a b} :
    SomeHolds value (a ++ b) ↔ SomeHolds value a ∨ SomeHolds value b := by
  simp [SomeHolds, or_and_right, exists_or]

@[simp] theorem someHolds_map {l : List α} {f} :
    SomeHolds value (l.map f) ↔ ∃ x ∈ l, (f x).Holds value :=
  ⟨fun ⟨_, listed, h⟩ => have ⟨x, member, same⟩ := List.mem_map.1 listed; ⟨x, member, same ▸ h⟩,
    fun ⟨_, listed, h⟩ => ⟨_, List.mem_map_of_mem listed, h⟩⟩

@[simp] theorem satisfies_nil : Satisfies value [] := nofun

@[simp] theorem satisfies_cons {clause rest} :
    Satisfies value (clause :: rest) ↔ SomeHolds value clause ∧ Satisfies value rest :=
  List.forall_mem_cons

@[simp] theorem satisfies_append {a b} :
    Satisfies value (a ++ b) ↔ Satisfies value a ∧ Satisfies value b := List.forall_mem_append

@[simp] theorem satisfies_map {l : List α} {f} :
    Satisfies value (l.map f) ↔ ∀ x ∈ l, SomeHolds value (f x) := List.forall_mem_map

@[simp] theorem satisfies_flatMap {l : List α} {f} :
    Satisfies value (l.flatMap f) ↔ ∀ x ∈ l, Satisfies value (f x) := List.forall_mem_flatMap

def Clauses.rename (f : α → β) (clauses : Clauses α) : Clauses β :=
  clauses.map (·.map fun l => ⟨f l.name, l.sign⟩)

theorem Satisfies.rename {f : α → β} {clauses} (h : Satisfies (fun x => value (f x)) clauses) :
    Satisfies value (Clauses.rename f clauses) :=
  List.forall_mem_map.2 fun clause listed =>
    have ⟨_, member, holds⟩ := h clause listed
    ⟨_, List.mem_map_of_mem member, holds⟩

/-- A variable of a group: one that all groups share, or one of its own. -/
inductive Local (β : Type)
  | shared (name : β)
  | own (i j : Nat)

@[simp] def Local.meaning (shared : β → Prop) (own : Nat → Nat → Prop) : Local β → Prop
  | .shared name => shared name
  | .own i j => own i j

abbrev Group (β : Type) := Clauses (Local β)

/-- Each group is satisfied, for some values of its own variables. -/
def AllHold (value : β → Prop) (groups : List (Group β)) : Prop :=
  ∀ group ∈ groups, ∃ own, Satisfies (Local.meaning value own) group

@[simp] theorem allHold_nil : AllHold value [] := nofun

theorem AllHold.append {a b} (first : AllHold value a) (second : AllHold value b) :
    AllHold value (a ++ b) := List.forall_mem_append.2 ⟨first, second⟩

theorem AllHold.flatMap {l : List α} {f} (h : ∀ x ∈ l, AllHold value (f x)) :
    AllHold value (l.flatMap f) := List.forall_mem_flatMap.2 h

/-- A premise that is not justified gives no clause. -/
def provided (p : Prop) [Decidable p] (groups : Unit → List (Group β)) : List (Group β) :=
  if p then groups () else []

theorem AllHold.provided {p : Prop} [Decidable p] {groups} (h : p → AllHold value (groups ())) :
    AllHold value (provided p groups) := by
  unfold Hamtour.provided; split <;> simp [*]

/-- Clauses with no variable of their own. -/
def plain (clauses : Clauses β) : List (Group β) := [clauses.rename .shared]

theorem AllHold.plain {clauses} (h : Satisfies value clauses) : AllHold value (plain clauses) :=
  List.forall_mem_singleton.2 ⟨fun _ _ => True, .rename h⟩

/-! ## At most one -/

def noTwo : List β → Clauses β
  | [] => []
  | x :: rest => rest.map ([no x, no ·]) ++ noTwo rest

/-- The group's variable `i` says that one of the first `i + 1` names is true. -/
def ladder (names : List β) : Group β :=
  (names.zip (names.drop 1)).zipIdx.flatMap fun ((x, y), i) =>
    [no (.shared x), yes (.own i 0)] :: [no (.own i 0), no (.shared y)] ::
      if i = 0 then [] else [[no (.own (i - 1) 0), yes (.own i 0)]]

def atMostOne (names : List β) : List (Group β) :=
  if names.length ≤ 8 then plain (noTwo names) else [ladder names]

theorem satisfies_noTwo {names : List β} (h : names.Pairwise fun x y => value x → ¬ value y) :
    Satisfies value (noTwo names) := by
  induction h with
  | nil => nofun
  | cons first _ ih =>
    refine List.forall_mem_append.2 ⟨List.forall_mem_map.2 fun y listed => ?_, ih⟩
    simpa [← Classical.not_and_iff_not_or_not] using first y listed

theorem satisfies_ladder {names : List β} (h : names.Pairwise fun x y => value x → ¬ value y) :
    Satisfies (Local.meaning value fun i _ => ∃ j ≤ i, ∃ x, names[j]? = some x ∧ value x)
      (ladder names) := by
  refine List.forall_mem_flatMap.2 fun ((x, y), i) listed => ?_
  have ⟨here, next⟩ := List.getElem?_zip_eq_some.1 (List.mem_zipIdx_iff_getElem?.1 listed)
  simp only [List.getElem?_drop] at here next
  refine List.forall_mem_cons.2 ⟨?_, List.forall_mem_cons.2 ⟨?_, ?_⟩⟩
  · by_cases right : value x
    · exact ⟨yes (.own i 0), by simp, holds_yes.2 ⟨i, Nat.le_refl _, x, here, right⟩⟩
    · exact ⟨_, List.mem_cons_self, holds_no.2 right⟩
  · by_cases right : value y
    · refine ⟨_, List.mem_cons_self, holds_no.2 fun ⟨j, _, z, there, also⟩ => ?_⟩
      obtain ⟨hj, rfl⟩ := List.getElem?_eq_some_iff.1 there
      obtain ⟨hi, rfl⟩ := List.getElem?_eq_some_iff.1 next
      exact List.pairwise_iff_getElem.1 h _ _ hj hi (by omega) also right
    · exact ⟨no (.shared y), by simp, holds_no.2 right⟩
  · split
    · nofun
    refine List.forall_mem_singleton.2 ?_
    by_cases earlier : ∃ j ≤ i - 1, ∃ x, names[j]? = some x ∧ value x
    · exact ⟨yes (.own i 0), by simp, holds_yes.2 (earlier.imp fun _ h => ⟨by omega, h.2⟩)⟩
    · exact ⟨_, List.mem_cons_self, holds_no.2 earlier⟩

theorem AllHold.atMostOne {names : List β} (h : names.Pairwise fun x y => value x → ¬ value y) :
    AllHold value (atMostOne names) := by
  unfold Hamtour.atMostOne
  split
  · exact .plain (satisfies_noTwo h)
  · exact List.forall_mem_singleton.2 ⟨_, satisfies_ladder h⟩

/-- The usual case: the names are those of different things, of which only one can be meant. -/
theorem AllHold.unique {l : List α} {name : α → β} (once : l.Nodup)
    (unique : ∀ a ∈ l, ∀ b ∈ l, value (name a) → value (name b) → a = b) :
    AllHold value (Hamtour.atMostOne (l.map name)) :=
  .atMostOne <| List.pairwise_map.2 <| once.imp_of_mem fun ha hb differ first second =>
    differ (unique _ ha _ hb first second)

def exactlyOne (names : List β) : List (Group β) := plain [names.map yes] ++ atMostOne names

theorem AllHold.exactlyOne {l : List α} {name : α → β} (once : l.Nodup) (x) (listed : x ∈ l)
    (meaning : ∀ y, value (name y) ↔ x = y) : AllHold value (exactlyOne (l.map name)) :=
  .append (.plain (by simpa [meaning] using listed))
    (.unique once fun a _ b _ ha hb => ((meaning a).1 ha).symm.trans ((meaning b).1 hb))

/-- The same groups, on another copy of the shared variables. -/
def renameGroups (f : α → β) (groups : List (Group α)) : List (Group β) :=
  groups.map <| Clauses.rename fun
    | .shared name => .shared (f name)
    | .own i j => .own i j

theorem AllHold.rename {f : α → β} {groups} (h : AllHold (fun x => value (f x)) groups) :
    AllHold value (renameGroups f groups) :=
  List.forall_mem_map.2 fun group listed => (h group listed).imp fun _ satisfied =>
    Satisfies.rename
      (cast (congrArg (Satisfies · group) (funext fun x => by cases x <;> rfl)) satisfied)

/-! ## Numbering the variables -/

inductive Global (β : Type)
  | shared (name : β)
  | own (group i j : Nat)
  deriving DecidableEq, Hashable

def joinGroups (groups : List (Group β)) : Clauses (Global β) :=
  groups.zipIdx.flatMap fun (group, k) => group.rename fun
    | .shared name => .shared name
    | .own i j => .own k i j

theorem AllHold.joinGroups {groups} (h : AllHold value groups) :
    ∃ value, Satisfies value (joinGroups groups) := by
  refine ⟨fun
    | .shared name => value name
    | .own k i j =>
      Classical.epsilon (fun own => Satisfies (Local.meaning value own) groups[k]!) i j,
    List.forall_mem_flatMap.2 fun (group, k) listed => Satisfies.rename ?_⟩
  have here : groups[k]? = some group := List.mem_zipIdx_iff_getElem?.1 listed
  have chosen := Classical.epsilon_spec (h group (List.mem_of_getElem? here))
  refine cast (congrArg (Satisfies · group) (funext fun x => ?_)) chosen
  cases x <;> simp [here]

variable [DecidableEq β] [Hashable β]

@[specialize] def numberNames (index : Std.HashMap β Nat) : List β → Std.HashMap β Nat
  | [] => index
  | x :: rest =>
    numberNames (if index.contains x then index else index.insert x (index.size + 1)) rest

/-- Different names have different numbers, none above the number of names. -/
def IsIndex (index : Std.HashMap β Nat) : Prop :=
  ∀ (x : β) i, index[x]? = some i → i ≤ index.size ∧ ∀ y : β, index[y]? = some i → y = x

theorem IsIndex.numberNames {index : Std.HashMap β Nat} (h : IsIndex index) (names : List β) :
    IsIndex (numberNames index names) ∧
      ∀ x, x ∈ index ∨ x ∈ names → x ∈ numberNames index names := by
  induction names generalizing index with
  | nil => simpa [Hamtour.numberNames] using h
  | cons z rest ih =>
    rw [Hamtour.numberNames]
    split
    next old => exact (ih h).imp_right fun has x _ => has x (by grind)
    next new =>
      refine (ih fun x i found => ?_).imp_right fun has x _ => has x (by grind)
      have size : (index.insert z (index.size + 1)).size = index.size + 1 := by
        simpa [Std.HashMap.size_insert] using new
      simp only [Std.HashMap.getElem?_insert, beq_iff_eq, size] at found ⊢
      split at found
      · exact ⟨by grind, fun y also => by have := h y i; grind⟩
      · have ⟨small, unique⟩ := h x i found
        exact ⟨by omega, fun y also => by have := unique y; grind⟩

/-- Clauses and variables are numbered from 1. -/
@[specialize] def numbered (clauses : Clauses β) : Array (List Nat) :=
  let index := numberNames ∅ (clauses.flatMap (·.map (·.name)))
  (Replay.tautology :: clauses.map (·.map fun l =>
    2 * index[l.name]?.getD 0 + (!l.sign).toNat)).toArray

theorem Satisfies.numbered {clauses} (h : Satisfies value clauses) :
    ∃ holds, Replay.Model (numbered clauses) holds := by
  have ⟨differ, has⟩ := IsIndex.numberNames (β := β) (index := ∅) (by simp [IsIndex])
    (clauses.flatMap (·.map (·.name)))
  unfold Hamtour.numbered
  generalize numberNames (β := β) ∅ _ = index at differ has ⊢
  let holds (l : Nat) := (∃ x, index[x]? = some (l / 2) ∧ value x) ↔ l % 2 = 0
  have consistent (l) : holds (Replay.opposite l) ↔ ¬ holds l := by
    have same : Replay.opposite l / 2 = l / 2 ∧ (Replay.opposite l % 2 = 0 ↔ ¬ l % 2 = 0) := by
      unfold Replay.opposite; split <;> omega
    simp only [holds, same.1, same.2]
    by_cases l % 2 = 0 <;>
      simp only [*, not_true, not_false_iff, iff_true, iff_false, Classical.not_not]
  refine ⟨holds, consistent, ?_⟩
  simp only [List.mem_toArray, List.forall_mem_cons, List.forall_mem_map]
  refine ⟨Replay.Model.tautology (formula := #[]) ⟨consistent, by simp⟩, fun clause listed => ?_⟩
  have ⟨l, member, right⟩ := h clause listed
  have found := Std.HashMap.getElem?_eq_some_getElem <|
    has l.name (.inr (List.mem_flatMap.2 ⟨clause, listed, List.mem_map_of_mem member⟩))
  refine ⟨_, List.mem_map_of_mem member, ?_⟩
  rw [found, Option.getD_some]
  generalize index[l.name]'_ = i at found
  have meaning : (∃ x, index[x]? = some i ∧ value x) ↔ l.sign :=
    .trans ⟨fun ⟨x, also, h⟩ => (differ _ _ found).2 x also ▸ h, fun h => ⟨_, found, h⟩⟩ right
  have half : (2 * i + (!l.sign).toNat) / 2 = i := by have := (!l.sign).toNat_lt; omega
  simp only [holds, half, meaning]
  cases l.sign <;> simp

/-- Whether these lines derive the empty clause from these groups. -/
@[specialize] def refutesGroups (groups : List (Group β)) (lines : List Replay.Line) : Bool :=
  Replay.replay (numbered (joinGroups groups)) lines

theorem AllHold.not_refutes {groups : List (Group β)} (h : AllHold value groups) (lines) :
    ¬ refutesGroups groups lines :=
  have ⟨_, satisfied⟩ := h.joinGroups
  have ⟨_, model⟩ := satisfied.numbered
  model.not_replay lines

end Hamtour
