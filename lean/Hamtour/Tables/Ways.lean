import Hamtour.Bounds.Sums
import Hamtour.Tables.Keys

/-! # The keys of one pattern, each with its number of ways

All that matters of such a list is its weighted sum. So nothing is proved about the hash table that
finds a key in it: if it failed, the key would only be listed twice.
-/

namespace Hamtour.Tables

structure Ways where
  keys : Array Nat := #[]
  counts : Array Nat := #[]
  same_size : keys.size = counts.size := by rfl

variable {f : Nat → Int}

def weighted (f : Nat → Int) (keys counts : Array Nat) : Int :=
  sumOver (List.range keys.size) fun i => counts[i]! * f keys[i]!

def Ways.value (ways : Ways) (f : Nat → Int) : Int := weighted f ways.keys ways.counts

theorem weighted_push {keys counts : Array Nat} (same : keys.size = counts.size) (key count) :
    weighted f (keys.push key) (counts.push count) = weighted f keys counts + count * f key := by
  simp only [weighted, Array.size_push, List.range_succ, sumOver_append, sumOver_cons, sumOver_nil]
  congr 1
  · refine sumOver_congr fun i hi => ?_
    rw [List.mem_range] at hi
    simp [Nat.lt_succ_of_lt hi, Array.getElem_push, hi, ← same]
  · simp [Array.getElem_push, same]

theorem weighted_set {keys counts : Array Nat} (same : keys.size = counts.size) {i}
    (hi : i < keys.size) (count : Nat) : weighted f keys (counts.set! i (counts[i]! + count)) =
      weighted f keys counts + count * f keys[i]! := by
  have single := sumOver_range_single keys.size i fun j => count * f keys[j]!
  rw [if_pos hi] at single
  rw [← single, weighted, weighted, ← sumOver_add]
  refine sumOver_congr fun j hj => ?_
  rw [List.mem_range, same] at hj
  by_cases here : j = i
  · subst here; simp [hj, Int.add_mul]
  · simp [hj, here, Ne.symm here]

/-- The slot of `index` that has the key's place in `keys`, or else a slot with no place. -/
@[inline] def slotOf (keys index : Array Nat) (key : Nat) : Nat :=
  probe ((key.toUInt64 * 0x9E3779B97F4A7C15) >>> 32).toNat index.size
where
  probe (start : Nat) : Nat → Nat
    | 0 => 0
    | tries + 1 =>
      let slot := start &&& index.size - 1
      let place := index[slot]!
      if place < keys.size && keys[place]! != key then probe (slot + 1) tries else slot

/-- A hash table of the keys, with room for so many more. -/
def indexOf (keys : Array Nat) (more : Nat) : Array Nat :=
  let size := 4 * 2 ^ (keys.size + more).log2
  keys.size.fold (fun i _ index => index.set! (slotOf keys index keys[i]) i) (.replicate size size)

/-- Adds the first `left` entries of `source`, each with the edge that `J` stands for. -/
def pour (J : Join) (source : Ways) (left : Nat) (keys counts index : Array Nat)
    (same : keys.size = counts.size) : Ways :=
  match left with
  | 0 => ⟨keys.extract, counts.extract, by simpa⟩  -- the copies have no spare room
  | j + 1 =>
    if J.allows source.keys[j]! then
      let key := J.apply source.keys[j]!
      let slot := slotOf keys index key
      let i := index[slot]!
      if i < keys.size ∧ keys[i]! = key then
        pour J source j keys (counts.set! i (counts[i]! + source.counts[j]!)) index (by simpa)
      else
        let index := index.set! slot keys.size
        pour J source j (keys.push key) (counts.push source.counts[j]!) index (by simpa)
    else pour J source j keys counts index same

/-- What `f` says of a key once the edge is added. -/
def Join.before (J : Join) (f : Nat → Int) (key : Nat) : Int :=
  if J.allows key then f (J.apply key) else 0

theorem value_pour (J source left keys counts index same) :
    (pour J source left keys counts index same).value f = weighted f keys counts +
      sumOver (List.range left) fun j => source.counts[j]! * J.before f source.keys[j]! := by
  fun_induction pour J source left keys counts index same with
  | case1 => simp [Ways.value]
  | case2 keys counts index same j allowed key slot i found ih =>
    simp only [ih, weighted_set same found.1, found.2, List.range_succ, sumOver_append,
      sumOver_cons,
      sumOver_nil, Join.before, if_pos allowed, key]
    omega
  | case3 keys counts index same j allowed key slot i _ _ ih =>
    simp only [ih, weighted_push same, List.range_succ, sumOver_append, sumOver_cons, sumOver_nil,
      Join.before, if_pos allowed, key]
    omega
  | case4 keys counts index same j barred ih =>
    simp only [ih, List.range_succ, sumOver_append, sumOver_cons, sumOver_nil, Join.before,
      if_neg barred]
    omega

def Ways.absorb (ways : Ways) (J : Join) (source : Ways) : Ways :=
  pour J source source.keys.size ways.keys ways.counts (indexOf ways.keys source.keys.size)
    ways.same_size

theorem Ways.value_absorb (ways : Ways) (J source) :
    (ways.absorb J source).value f = ways.value f + source.value (J.before f) := value_pour ..

theorem Ways.value_of_empty {ways : Ways} (empty : ways.keys.size = 0) : ways.value f = 0 := by
  simp [value, weighted, empty]

end Hamtour.Tables
