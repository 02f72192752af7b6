/-! # Sorted sets, tables, and the pigeonhole principle

The functions recur on the structure of a list, so that Lean's kernel can run them.
-/

namespace Hamtour

def insertSorted (x : Nat) : List Nat → List Nat
  | [] => [x]
  | y :: l => bif x.blt y then x :: y :: l else bif y.blt x then y :: insertSorted x l else y :: l

@[simp] theorem mem_insertSorted {x y l} : y ∈ insertSorted x l ↔ y = x ∨ y ∈ l := by
  induction l <;> simp only [insertSorted, cond_eq_ite, Nat.blt_eq] <;> grind

theorem sorted_insertSorted {x} {l : List Nat} (h : l.Pairwise (· < ·)) :
    (insertSorted x l).Pairwise (· < ·) := by
  induction l <;> simp only [insertSorted, cond_eq_ite, Nat.blt_eq] <;>
    grind [mem_insertSorted, List.pairwise_cons]

/-- The members of a list, each once, in increasing order. It is quick on a sorted list. -/
def sortedSet (l : List Nat) : List Nat := l.foldr insertSorted []

@[simp] theorem mem_sortedSet {x l} : x ∈ sortedSet l ↔ x ∈ l := by
  unfold sortedSet; induction l <;> simp [*]

theorem sorted_sortedSet (l : List Nat) : (sortedSet l).Pairwise (· < ·) := by
  induction l with
  | nil => exact .nil
  | cons _ _ ih => exact sorted_insertSorted ih

theorem nodup_of_sorted {l : List Nat} (h : l.Pairwise (· < ·)) : l.Nodup := h.imp Nat.ne_of_lt

/-- The members of a list, each once. -/
def withoutRepeats {α : Type} [DecidableEq α] : List α → List α
  | [] => []
  | x :: l => if x ∈ l then withoutRepeats l else x :: withoutRepeats l

@[simp] theorem mem_withoutRepeats {α : Type} [DecidableEq α] {x : α} {l} :
    x ∈ withoutRepeats l ↔ x ∈ l := by
  induction l <;> grind [withoutRepeats]

theorem nodup_withoutRepeats {α : Type} [DecidableEq α] (l : List α) :
    (withoutRepeats l).Nodup := by
  induction l <;> grind [withoutRepeats, mem_withoutRepeats]

/-- A map from numbers, as a binary tree. The last bit of a key chooses the branch. -/
inductive Tree (α : Type)
  | empty
  | node (value : Option α) (odd even : Tree α)

namespace Tree

variable {α : Type}

def get? : Tree α → Nat → Option α
  | empty, _ => none
  | node value odd even, key =>
    bif key.beq 0 then value
    else bif (key % 2).beq 1 then odd.get? (key / 2) else even.get? (key / 2 - 1)

/-- `depth` only shows that the recursion ends: any number above the key will do. -/
def setWithin (x : α) : (depth : Nat) → Tree α → Nat → Tree α
  | 0, tree, _ => tree
  | depth + 1, tree, key =>
    let (value, odd, even) := match tree with
      | empty => (none, empty, empty)
      | node value odd even => (value, odd, even)
    bif key.beq 0 then node x odd even
    else bif (key % 2).beq 1 then node value (setWithin x depth odd (key / 2)) even
    else node value odd (setWithin x depth even (key / 2 - 1))

def set (tree : Tree α) (key : Nat) (x : α) : Tree α := setWithin x (key + 1) tree key

theorem get?_setWithin {x : α} {depth tree key other} (h : key < depth) :
    (setWithin x depth tree key).get? other = if other = key then some x else tree.get? other := by
  induction depth generalizing tree key other with
  | zero => omega
  | succ depth ih =>
    have odd := @ih (key := key / 2) (other := other / 2)
    have even := @ih (key := key / 2 - 1) (other := other / 2 - 1)
    clear ih
    cases tree <;> simp only [setWithin, cond_eq_ite, Nat.beq_eq] <;> split <;> (try split) <;>
      simp only [get?, cond_eq_ite, Nat.beq_eq] <;> grind [get?]

theorem get?_set {tree : Tree α} {key other x} :
    (tree.set key x).get? other = if other = key then some x else tree.get? other :=
  get?_setWithin (Nat.lt_succ_self _)

end Tree

/-- For each number, a set of numbers. -/
abbrev Table := Tree (List Nat)

namespace Table

def get (table : Table) (key : Nat) : List Nat := (Tree.get? table key).getD []

def add (table : Table) (key x : Nat) : Table := Tree.set table key (insertSorted x (table.get key))

def ofPairs (pairs : List (Nat × Nat)) : Table :=
  pairs.foldr (fun pair table => table.add pair.1 pair.2) Tree.empty

theorem get_add {table : Table} {key other x} : (table.add key x).get other =
    if other = key then insertSorted x (table.get key) else table.get other := by
  unfold add
  rw [get.eq_1 (Tree.set ..), Tree.get?_set]
  split <;> rfl

@[simp] theorem mem_ofPairs {pairs key x} : x ∈ (ofPairs pairs).get key ↔ (key, x) ∈ pairs := by
  induction pairs with
  | nil => exact ⟨nofun, nofun⟩
  | cons pair pairs ih =>
    change x ∈ ((ofPairs pairs).add pair.1 pair.2).get key ↔ _
    grind [get_add, mem_insertSorted]

theorem sorted_ofPairs (pairs key) : ((ofPairs pairs).get key).Pairwise (· < ·) := by
  induction pairs generalizing key with
  | nil => exact .nil
  | cons pair pairs ih =>
    change (((ofPairs pairs).add pair.1 pair.2).get key).Pairwise _
    rw [get_add]
    split
    · exact sorted_insertSorted (ih _)
    · exact ih _

/-- A list as a table, in which membership is quick to test. -/
def ofList (l : List Nat) : Table := ofPairs (l.map (·, 0))

def has (table : Table) (key : Nat) : Bool := !(table.get key).isEmpty

@[simp] theorem has_ofList {l key} : (ofList l).has key = decide (key ∈ l) := by
  rw [Bool.eq_iff_iff]
  simp [has, ofList, -List.isEmpty_eq_false_iff, List.isEmpty_eq_false_iff_exists_mem]
  grind

end Table

theorem mem_map_swap {α : Type} {l : List (α × α)} {u v} : (u, v) ∈ l.map Prod.swap ↔ (v, u) ∈ l :=
  List.mem_map.trans ⟨fun ⟨(_, _), h, e⟩ => by cases e; exact h, fun h => ⟨_, h, rfl⟩⟩

/-- The pigeonhole principle. -/
theorem length_le_of_subset {α : Type} {s t : List α} (once : s.Nodup) (sub : ∀ x ∈ s, x ∈ t) :
    s.length ≤ t.length := by
  induction s generalizing t with
  | nil => exact Nat.zero_le _
  | cons a s ih =>
    obtain ⟨before, after, rfl⟩ := List.append_of_mem (sub a (by simp))
    have := ih (t := before ++ after) (List.nodup_cons.1 once).2 (by grind)
    simp only [List.length_append, List.length_cons] at this ⊢
    omega

end Hamtour
