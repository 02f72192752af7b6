import Hamtour.Clauses.Setting

/-! # Premises that measure a complete tour from an origin

A tour, begun at the origin, gives each vertex a position from 0, and an arc adds one to it. That
settles the variables of three encodings: positions, their residues, and their order.
-/

namespace Hamtour.Setting

variable (S : Setting) {l : List Nat} {origin p v t : Nat}

/-- The tour has every vertex, so it has these two. -/
abbrev Measures (origin v : Nat) : Prop := S.size ≤ S.least ∧ origin < S.size ∧ v < S.size

/-- The problem says that `v` is `t` steps after the origin. `known` pairs steps with vertices. -/
abbrev Settles (known : List (Nat × Nat)) (origin v t : Nat) : Prop :=
  S.Measures origin v ∧ t < S.size ∧ (v = origin ∧ t = 0 ∨
    ∃ a ∈ known, a.2 = origin ∧ ∃ b ∈ known, b.2 = v ∧ (a.1 + t) % S.size = b.1 % S.size)

def givenRule (known : List (Nat × Nat)) (origin v t : Nat) : List (Group Var) :=
  provided (S.Settles known origin v t) fun _ => plain <|
    (List.range S.size).map (fun s => [⟨.position origin v s, t = s⟩]) ++
      ((List.range S.size).filter (· ≠ v)).map fun w => [no (.position origin w t)]

def somewhereRule (origin v : Nat) : List (Group Var) :=
  plain [(List.range S.size).map (yes <| .position origin v ·)]

/-- One of the vertices `near` has the position of `v`, plus `shift`. -/
def supported (origin v : Nat) (near : List Nat) (shift : Nat) : List (Group Var) :=
  provided (S.Measures origin v) fun _ => plain <| (List.range S.size).map fun t =>
    no (.position origin v t) :: near.map (yes <| .position origin · ((t + shift) % S.size))

def precededRule (origin v : Nat) : List (Group Var) := S.supported origin v (S.into v) (S.size - 1)

def followedRule (origin v : Nat) : List (Group Var) := S.supported origin v (S.out v) 1

def linkedRule (origin v : Nat) : List (Group Var) :=
  provided (S.Measures origin v) fun _ => plain <| (S.into v).flatMap fun u =>
    (List.range S.size).map fun t =>
      [no (.arc u v), no (.position origin v t),
        yes (.position origin u ((t + (S.size - 1)) % S.size))]

def residuesRule (origin p v : Nat) : List (Group Var) :=
  provided (0 < p) fun _ => exactlyOne ((List.range p).map (.residue origin p v))

def residueRule (known : List (Nat × Nat)) (origin p v t : Nat) : List (Group Var) :=
  provided (S.Settles known origin v t) fun _ => plain [[yes (.residue origin p v (t % p))]]

def incrementRule (origin p u : Nat) : List (Group Var) :=
  provided (S.Measures origin u) fun _ => plain <| (S.out u).flatMap fun v =>
    if v = origin then [[no (.arc u v), yes (.residue origin p u ((S.size - 1) % p))]]
    else (List.range p).map fun r =>
      [no (.arc u v), no (.residue origin p u r), yes (.residue origin p v ((r + 1) % p))]

def orderedRule (origin u : Nat) : List (Group Var) :=
  provided (S.Measures origin u) fun _ => plain <|
    ((S.out u).filter (· ≠ origin)).map fun v => [no (.arc u v), yes (.before origin u v)]

def eliminateRule (origin w : Nat) (tails heads : List Nat) : List (Group Var) :=
  plain <| tails.flatMap fun u => heads.map fun v =>
    no (.before origin u w) :: no (.before origin w v) ::
      if u = v then [] else [yes (.before origin u v)]

theorem residuesRule_sound : Obeyed l (residuesRule origin p v) := .provided fun pos =>
  .exactlyOne List.nodup_range _ (List.mem_range.2 (Nat.mod_lt (offset l origin v) pos))
    fun _ => .rfl

theorem eliminateRule_sound {tails heads} : Obeyed l (eliminateRule origin v tails heads) :=
  .plain <| satisfies_flatMap.2 fun a _ => satisfies_map.2 fun b _ => by
    split <;> simp [*] <;> omega

variable {S} (h : S.Allows l)
include h

theorem Allows.measures (valid : S.Measures origin v) : l.length = S.size ∧ origin ∈ l ∧ v ∈ l :=
  have complete := Nat.le_trans valid.1 h.long
  ⟨Nat.le_antisymm h.length_le complete, h.mem complete valid.2.1, h.mem complete valid.2.2⟩

theorem Allows.settles {known} (given : ∀ a ∈ known, atStep l a.1 = a.2)
    (valid : S.Settles known origin v t) : offset l origin v = t := by
  have ⟨length, member, _⟩ := h.measures valid.1
  obtain ⟨_, small, ⟨rfl, rfl⟩ | ⟨a, ha, rfl, b, hb, rfl, apart⟩⟩ := valid
  · exact h.offset_self member
  rw [← length] at small apart
  refine (h.offset_eq (given a ha) (.trans ?_ (given b hb))).trans (Nat.mod_eq_of_lt small)
  rw [atStep, h.walk_eq_iff, Nat.add_assoc, ← Nat.add_mod_mod, apart, Nat.add_mod_mod]

theorem Allows.givenRule {known} (given : ∀ a ∈ known, atStep l a.1 = a.2) :
    Obeyed l (S.givenRule known origin v t) := .provided fun valid => by
  have ⟨length, first, second⟩ := h.measures valid.1
  have there := h.settles given valid
  refine .plain (satisfies_append.2
    ⟨by simp [Literal.Holds, there], satisfies_map.2 fun w other => ?_⟩)
  have ⟨hw, differ⟩ : w < S.size ∧ w ≠ v := by simpa using other
  simpa using fun also =>
    differ (h.offset_inj first (h.mem (by omega) hw) second (also.trans there.symm))

theorem Allows.somewhereRule : Obeyed l (S.somewhereRule origin v) :=
  .plain (by simpa using Nat.lt_of_lt_of_le h.offset_lt h.length_le)

theorem Allows.offset_back {u} (valid : S.Measures origin v) (step : (u, v) ∈ steps .cycle l) :
    offset l origin u = (offset l origin v + (S.size - 1)) % S.size := by
  have ⟨length, member, _⟩ := h.measures valid
  rw [← length, h.offset_step member step, Nat.mod_add_mod, Nat.add_assoc,
    Nat.add_sub_cancel' h.pos,
    Nat.add_mod_right, Nat.mod_eq_of_lt h.offset_lt]

omit h in
theorem supported_sound {near shift} (some : S.Measures origin v →
    ∃ u ∈ near, offset l origin u = (offset l origin v + shift) % S.size) :
    Obeyed l (S.supported origin v near shift) :=
  .provided fun valid => .plain <| satisfies_map.2 fun t _ => by
    by_cases here : offset l origin v = t
    · simpa [here] using some valid
    · simp [here]

theorem Allows.precededRule : Obeyed l (S.precededRule origin v) := supported_sound fun valid =>
  (h.exists_prev (h.measures valid).2.2).imp fun _ step =>
    ⟨(h.legal step).2, h.offset_back valid step⟩

theorem Allows.followedRule : Obeyed l (S.followedRule origin v) := supported_sound fun valid =>
  have ⟨length, first, second⟩ := h.measures valid
  (h.exists_next second).imp fun _ step => ⟨(h.legal step).1, length ▸ h.offset_step first step⟩

theorem Allows.linkedRule : Obeyed l (S.linkedRule origin v) := .provided fun valid =>
  .plain <| satisfies_flatMap.2 fun u _ => satisfies_map.2 fun t _ => by
    suffices (u, v) ∈ steps .cycle l → offset l origin v = t →
      offset l origin u = (t + (S.size - 1)) % S.size by simpa [← Decidable.imp_iff_not_or]
    exact fun step here => here ▸ h.offset_back valid step

theorem Allows.residueRule {known} (given : ∀ a ∈ known, atStep l a.1 = a.2) :
    Obeyed l (S.residueRule known origin p v t) :=
  .provided fun valid => .plain (by simp [h.settles given valid])

theorem Allows.incrementRule {u} : Obeyed l (S.incrementRule origin p u) := .provided fun valid =>
  .plain <| satisfies_flatMap.2 fun v _ => by
    have ⟨length, member, _⟩ := h.measures valid
    by_cases step : (u, v) ∈ steps .cycle l
    case neg => split <;> simp [step]
    have next := h.offset_succ member step
    split <;> rename_i last
    · rw [if_pos last] at next
      simp [← length, ← next]
    · rw [if_neg last] at next
      refine satisfies_map.2 fun r _ => ?_
      by_cases here : offset l origin u % p = r
      · simp [← next, ← here]
      · simp [here]

theorem Allows.orderedRule {u} : Obeyed l (S.orderedRule origin u) := .provided fun valid =>
  .plain <| satisfies_map.2 fun v listed => by
    by_cases step : (u, v) ∈ steps .cycle l
    · have next := h.offset_succ (h.measures valid).2.1 step
      rw [if_neg (by simpa using (List.mem_filter.1 listed).2)] at next
      simp [← next]
    · simp [step]

end Hamtour.Setting
