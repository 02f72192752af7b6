import Hamtour.Clauses.Setting

/-! # Premises about arcs and visits: degrees, cuts, given moves and the length -/

namespace Hamtour.Setting

variable (S : Setting) {l : List Nat} {u v : Nat}

/-- Exactly one arc leaves a vertex, unless it is skipped. -/
def outRule (v : Nat) : List (Group Var) :=
  provided (v < S.size) fun _ => exactlyOne ((S.out v).map (.arc v) ++ S.skip v)

def inRule (v : Nat) : List (Group Var) :=
  provided (v < S.size) fun _ => exactlyOne ((S.into v).map (.arc · v) ++ S.skip v)

/-- Only a path of one vertex takes an edge both ways: to its hub, and back. -/
abbrev OneWay (u v : Nat) : Prop :=
  S.directed = false ∧ (3 ≤ S.least ∨ ∀ hub ∈ S.hubs, hub ∉ [u, v])

def onceRule (u v : Nat) : List (Group Var) :=
  provided (S.OneWay u v) fun _ => plain [[no (.arc u v), no (.arc v u)]]

/-- One of these arcs is taken. -/
def oneOf (moves : List (Nat × Nat)) : List (Group Var) := plain [(S.arcs moves).map (yes <| arc ·)]

/-- Not all of these arcs are taken. -/
def notAll (moves : List (Nat × Nat)) : List (Group Var) :=
  plain [(moves.mergeSort (·.1 ≤ ·.1)).map (no <| arc ·)]

def leaving (inside : List Nat) : List (Nat × Nat) :=
  let set := Std.HashSet.ofList inside
  inside.flatMap fun v => ((S.out v).filter (!set.contains ·)).map (v, ·)

def entering (inside : List Nat) : List (Nat × Nat) :=
  let set := Std.HashSet.ofList inside
  inside.flatMap fun v => ((S.into v).filter (!set.contains ·)).map (·, v)

/-- If the loop has a vertex of this side, the group's variable `i` is true. -/
def meets (side : List Nat) (i : Nat) : Group Var :=
  side.map fun v => (S.skip v).map (yes <| .shared ·) ++ [yes (.own i 0)]

def crosses (inside : List Nat) (excuses : List (Literal (Local Var))) : Group Var :=
  [S.leaving inside, S.entering inside].map fun border =>
    excuses ++ border.map (yes <| .shared <| arc ·)

/-- A loop that meets both a set and the rest leaves the set, and enters it. A complete loop meets
both, and one that is longer than the set meets the rest. -/
def cutRule (inside : List Nat) : List (Group Var) :=
  provided (inside ≠ [] ∧ ∀ v ∈ inside, v < S.size) fun _ =>
    if S.least ≤ inside.length then
      [S.meets inside 0 ++ S.meets ((List.range S.size).filter (· ∉ inside)) 1 ++
        S.crosses inside [no (.own 0 0), no (.own 1 0)]]
    else if S.least < S.size then [S.meets inside 0 ++ S.crosses inside [no (.own 0 0)]]
    else [S.crosses inside []]

/-- Few enough are skipped. The group's variable `v`, `j` says that over `j` of 0, …, `v` are. -/
def lengthRule : List (Group Var) :=
  let most := S.size - S.least
  [(List.range (S.size - S.hubs.length)).flatMap fun v =>
    [no (.shared (.skip v)), yes (.own v 0)] :: (List.range (min v most)).flatMap fun j =>
      [[no (.own (v - 1) j), yes (.own v j)],
        no (.own (v - 1) j) :: no (.shared (.skip v)) ::
          if j + 1 < most then [yes (.own v (j + 1))] else []]]

theorem notAll_sound {moves} (h : ∃ move ∈ moves, move ∉ steps .cycle l) :
    Obeyed l (notAll moves) :=
  .plain (by simpa using h)

variable {S} (h : S.Allows l)
include h

theorem Allows.exactlyOne_or_skip {near : List Nat} {name : Nat → Var} (hv : v < S.size)
    (once : near.Nodup) (one : v ∈ l → ∃ w ∈ near, (name w).Holds l)
    (unique : ∀ a b, (name a).Holds l → (name b).Holds l → a = b)
    (visits : ∀ w, (name w).Holds l → v ∈ l) :
    Obeyed l (exactlyOne (near.map name ++ S.skip v)) := by
  refine .append (.plain ?_) (.atMostOne (List.pairwise_append.2 ⟨?_, ?_, ?_⟩))
  · by_cases member : v ∈ l
    · simpa [-Var.Holds] using .inl (one member)
    · simp [h.skip_eq hv member, member]
  · exact List.pairwise_map.2 (once.imp fun differ a b => differ (unique _ _ a b))
  · unfold skip; split <;> simp
  · refine List.forall_mem_map.2 fun w _ x listed taken => ?_
    obtain ⟨_, rfl⟩ : _ ∧ x = .skip v := by
      simpa only [skip, List.mem_ite_nil_right, List.mem_singleton] using listed
    exact not_not_intro (visits w taken)

theorem Allows.outRule : Obeyed l (S.outRule v) := .provided fun hv =>
  h.exactlyOne_or_skip hv (h.tidy v).1
    (fun member => (h.exists_next member).imp fun _ step => ⟨(h.legal step).1, step⟩)
    (fun _ _ => h.next_unique) fun _ step => (mem_of_mem_steps step).1

theorem Allows.inRule : Obeyed l (S.inRule v) := .provided fun hv =>
  h.exactlyOne_or_skip hv (h.tidy v).2
    (fun member => (h.exists_prev member).imp fun _ step => ⟨(h.legal step).2, step⟩)
    (fun _ _ => h.prev_unique) fun _ step => (mem_of_mem_steps step).2

theorem Allows.oneWay (valid : S.OneWay u v) (there : (u, v) ∈ steps .cycle l) :
    (v, u) ∉ steps .cycle l := fun back => by
  have two := h.of_both_ways there back
  have short : l.length ≤ 2 := length_le_of_subset h.once two
  have := h.long
  obtain long | apart := valid.2
  · omega
  · have := h.three valid.1 (List.eq_nil_iff_forall_not_mem.2 fun hub listed =>
      apart hub listed (two hub (h.hubs hub listed)))
    omega

theorem Allows.onceRule : Obeyed l (S.onceRule u v) := .provided fun valid =>
  .plain (by simpa [← Decidable.imp_iff_not_or] using h.oneWay valid)

theorem Allows.someArc {moves} (made : ∃ move ∈ moves, move ∈ steps .cycle l) :
    SomeHolds (Var.Holds l) ((S.arcs moves).map (yes <| arc ·)) :=
  someHolds_map.2 (made.imp fun _ made => ⟨h.mem_arcs made.1 made.2, holds_yes.2 made.2⟩)

theorem Allows.oneOf {moves} (made : ∃ move ∈ moves, move ∈ steps .cycle l) :
    Obeyed l (S.oneOf moves) :=
  .plain (List.forall_mem_singleton.2 (h.someArc made))

theorem Allows.meets {side i} {own : Nat → Nat → Prop} (below : ∀ v ∈ side, v < S.size)
    (meaning : ∀ v ∈ side, v ∈ l → own i 0) :
    Satisfies (Local.meaning (Var.Holds l) own) (S.meets side i) :=
  satisfies_map.2 fun v listed => by
    by_cases member : v ∈ l
    · simp [meaning v listed member]
    · simp [h.skip_eq (below v listed) member, member]

theorem Allows.crosses {inside excuses own}
    (both : ¬ SomeHolds (Local.meaning (Var.Holds l) own) excuses →
      (∃ v ∈ l, v ∈ inside) ∧ ∃ v ∈ l, v ∉ inside) :
    Satisfies (Local.meaning (Var.Holds l) own) (S.crosses inside excuses) := by
  refine satisfies_map.2 fun border listed =>
    someHolds_append.2 (Classical.or_iff_not_imp_left.2 fun unexcused => someHolds_map.2 ?_)
  have ⟨⟨u, hu, within⟩, v, hv, beyond⟩ := both unexcused
  obtain rfl | rfl : border = S.leaving inside ∨ border = S.entering inside := by simpa using listed
  · have ⟨a, b, step, ha, hb⟩ := h.leaves (· ∈ inside) hu hv within beyond
    exact ⟨(a, b), by simp [leaving, ha, hb, (h.legal step).1], holds_yes.2 step⟩
  · have ⟨a, b, step, ha, hb⟩ := h.leaves (· ∉ inside) hv hu beyond (not_not_intro within)
    exact ⟨(a, b), List.mem_flatMap.2 ⟨b, Decidable.not_not.1 hb, by simp [ha, (h.legal step).2]⟩,
      holds_yes.2 step⟩

theorem Allows.cutRule {inside} : Obeyed l (S.cutRule inside) := by
  rw [Setting.cutRule]
  refine .provided fun ⟨nonempty, below⟩ => ?_
  let own (i _ : Nat) := ∃ v ∈ l, if i = 0 then v ∈ inside else v ∉ inside
  have first := h.meets (i := 0) (own := own) below fun v listed member => ⟨v, member, listed⟩
  have longer (small : ¬ S.least ≤ inside.length) : ∃ v ∈ l, v ∉ inside :=
    Classical.byContradiction fun within =>
      small (Nat.le_trans h.long (length_le_of_subset h.once (by simpa using within)))
  split <;> (try split) <;> refine List.forall_mem_singleton.2 ⟨own, ?_⟩
  · refine satisfies_append.2 ⟨satisfies_append.2 ⟨first, h.meets (by simp +contextual) ?_⟩,
      h.crosses (by simp [own])⟩
    exact fun v listed member => ⟨v, member, by simpa using (List.mem_filter.1 listed).2⟩
  next small _ =>
    exact satisfies_append.2 ⟨first, h.crosses fun met => ⟨by simpa [own] using met, longer small⟩⟩
  next small complete =>
    have ⟨v, listed⟩ := List.exists_mem_of_ne_nil _ nonempty
    have := h.long
    exact h.crosses fun _ => ⟨⟨v, h.mem (by omega) (below v listed), listed⟩, longer small⟩

theorem Allows.lengthRule : Obeyed l S.lengthRule := by
  let skipped (n : Nat) := ((List.range n).filter (· ∉ l)).length
  have grows (v) : skipped (v + 1) = skipped v + if v ∈ l then 0 else 1 := by
    by_cases member : v ∈ l <;> simp [skipped, List.range_succ, member]
  have few (n) (hn : n ≤ S.size) : skipped n + l.length ≤ S.size := by
    have := length_le_of_subset (s := (List.range n).filter (· ∉ l) ++ l) (t := List.range S.size)
      (List.nodup_append.2 ⟨List.nodup_range.filter _, h.once, by grind⟩)
      (by have := h.below; grind)
    rwa [List.length_append, List.length_range] at this
  clear_value skipped
  refine List.forall_mem_singleton.2 ⟨fun v j => j < skipped (v + 1), ?_⟩
  refine satisfies_flatMap.2 fun v hv => ?_
  have hv := List.mem_range.1 hv
  have grows := grows v; have few := few (v + 1) (by omega); have long := h.long
  refine satisfies_cons.2 ⟨?_, satisfies_flatMap.2 fun j hj => ?_⟩
  · by_cases member : v ∈ l <;> simp [member, grows]
  · have hj := List.mem_range.1 hj
    have : v - 1 + 1 = v := by omega
    by_cases member : v ∈ l <;> simp only [member, if_true, if_false] at grows <;> split <;>
      simp [this, member] <;> omega

end Hamtour.Setting
