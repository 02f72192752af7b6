import Hamtour.Tables.Digits

/-! # Paths as two numbers

The needs make a pattern. The mates make a *key*, which gives for each end of a path, the
place of its mate among the ends. All paths with one pattern have the same ends, so most of the work
of adding an edge is done once for them all: that is a `Join`.
-/

namespace Hamtour.Tables

variable {ends : List Nat} {a b v : Nat}

/-- So many bits hold a place among the ends. -/
def widthOf (ends : List Nat) : Nat := (ends.length - 1).log2 + 1

def keyOf (ends : List Nat) (mate : Nat → Nat) : Nat :=
  pack (widthOf ends) (ends.map fun v => ends.idxOf (mate v))

theorem digit_keyOf {mate : Nat → Nat} (closed : ∀ v ∈ ends, mate v ∈ ends) (mem : v ∈ ends) :
    digit (widthOf ends) (keyOf ends mate) (ends.idxOf v) = ends.idxOf (mate v) := by
  rw [keyOf, digit_pack]
  · simp [List.idxOf_lt_length_of_mem mem]
  · refine List.forall_mem_map.2 fun u hu => Nat.lt_of_le_of_lt ?_ Nat.lt_log2_self
    exact Nat.le_sub_one_of_lt (List.idxOf_lt_length_of_mem (closed u hu))

/-- What an edge does to keys. A *place* is one in the list of the old ends, followed by the two
vertices of the edge. -/
structure Join where
  /-- The number of old ends. -/
  known : Nat
  width : Nat
  mask : Nat
  /-- The places of the edge's vertices. -/
  (first second : Nat)
  /-- The places of the new ends. -/
  sources : Array Nat
  /-- For each place, its rank among the new ends. -/
  ranks : Array Nat
  base : Nat
  /-- Whether the edge finishes every vertex, and so may close a cycle. -/
  isLast : Bool

def Join.of (ends newEnds : List Nat) (a b : Nat) (isLast : Bool) : Join :=
  let all := ends ++ [a, b]
  { known := ends.length
    width := widthOf ends
    mask := 2 ^ widthOf ends - 1
    first := all.findIdx (· == a)
    second := all.findIdx (· == b)
    sources := newEnds.toArray.map fun v => all.findIdx (· == v)
    ranks := all.toArray.map fun v => newEnds.findIdx (· == v)
    base := 2 ^ widthOf newEnds
    isLast }

@[inline] def Join.mate (J : Join) (key place : Nat) : Nat :=
  if place < J.known then key >>> (J.width * place) &&& J.mask else place

@[inline] def Join.allows (J : Join) (key : Nat) : Bool :=
  J.isLast || J.mate key J.first != J.second

def Join.apply (J : Join) (key : Nat) : Nat :=
  let x := J.mate key J.first
  let y := J.mate key J.second
  J.sources.foldr (init := 0) fun place rest =>
    J.ranks[if place = x then y else if place = y then x else J.mate key place]! + J.base * rest

/-- These are the ends of the paths. -/
def Paths.HasEnds (s : Paths) (ends : List Nat) : Prop := ∀ {v}, v ∈ ends ↔ s.need v = 1

variable {s : Paths} {newEnds : List Nat}

theorem idxOf_inj {l : List Nat} {u} (hu : u ∈ l) : l.idxOf u = l.idxOf v ↔ u = v := by
  refine ⟨fun same => ?_, congrArg l.idxOf⟩
  have lt := List.idxOf_lt_length_of_mem hu
  have atU := List.getElem_idxOf lt
  simp only [same, List.getElem_idxOf] at atU
  exact atU.symm

/-- The key gives the place of each mate. -/
theorem Join.mate_of (has : s.HasEnds ends) (h : s.Takes a b) (newEnds isLast)
    (mem : v ∈ ends ++ [a, b]) : s.mate v ∈ ends ++ [a, b] ∧
      (of ends newEnds a b isLast).mate (keyOf ends s.mate) ((ends ++ [a, b]).idxOf v) =
        (ends ++ [a, b]).idxOf (s.mate v) := by
  have closed (v) (hv : v ∈ ends) : s.mate v ∈ ends := has.2 (h.valid.paired (has.1 hv)).1
  by_cases old : v ∈ ends
  · have := digit_keyOf closed old
    simpa [mate, of, List.idxOf_append, old, closed v old, List.idxOf_lt_length_of_mem old, digit]
  · have alone : s.mate v = v := h.valid.alone <| by
      have := h.first; have := h.second; have := h.valid.le_two v; have := @has v
      grind
    rw [alone]
    exact ⟨mem, if_neg (by simp [of, List.idxOf_append, old])⟩

theorem Join.allows_of (has : s.HasEnds ends) (h : s.Takes a b) (newEnds isLast) :
    (of ends newEnds a b isLast).allows (keyOf ends s.mate) ↔ (s.mate a = b → isLast) := by
  have ⟨mem, place⟩ := mate_of (v := a) has h newEnds isLast (by simp)
  have same := idxOf_inj (v := b) mem
  rw [← place] at same
  rw [← same, allows, Bool.or_eq_true, bne_iff_ne, Or.comm, ← Decidable.imp_iff_not_or]
  rfl

theorem Join.apply_of (has : s.HasEnds ends) (h : s.Takes a b)
    (hasNew : (s.join a b).HasEnds newEnds)
    (isLast) :
    (of ends newEnds a b isLast).apply (keyOf ends s.mate) = keyOf newEnds (s.join a b).mate := by
  have among (v) (mem : v ∈ newEnds) : v ∈ ends ++ [a, b] := by
    have := hasNew.1 mem; have := @has v; have := @Paths.need_join a b s v
    grind
  let J := of ends newEnds a b isLast
  let place := (ends ++ [a, b]).idxOf
  let key := keyOf ends s.mate
  have rank {u} (mem : u ∈ ends ++ [a, b]) : J.ranks[place u]! = newEnds.idxOf u := by
    have lt := List.idxOf_lt_length_of_mem mem
    rw [getElem!_pos _ _ (by simpa [J, of] using lt)]
    simp only [J, of, place, Array.getElem_map, List.getElem_toArray, List.getElem_idxOf]
    rfl
  have ⟨farA, (placeA : J.mate key J.first = place _)⟩ :=
    mate_of (v := a) has h newEnds isLast (by simp)
  have ⟨farB, (placeB : J.mate key J.second = place _)⟩ :=
    mate_of (v := b) has h newEnds isLast (by simp)
  have digits : J.apply key = pack (widthOf newEnds) (newEnds.map fun v =>
      J.ranks[if place v = place (s.mate a) then place (s.mate b)
        else if place v = place (s.mate b) then place (s.mate a) else J.mate key (place v)]!) := by
    have sources : J.sources = (newEnds.map place).toArray := List.map_toArray ..
    simp only [apply, placeA, placeB, sources, ← Array.foldr_toList, pack, List.foldr_map]
    rfl
  refine digits.trans (congrArg _ (List.map_congr_left fun v mem => ?_))
  have ⟨far, (placeV : J.mate key (place v) = place _)⟩ :=
    mate_of has h newEnds isLast (among v mem)
  have same (u) : place v = place u ↔ v = u := idxOf_inj (among v mem)
  simp only [same, placeV, Paths.join]
  split
  · exact rank farB
  · split
    · exact rank farA
    · exact rank far

end Hamtour.Tables
