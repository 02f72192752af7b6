import Hamtour.Clauses.Moves

/-! # Premises for a symmetry, regions, crossings and waypoints -/

namespace Hamtour

variable {l waypoints : List Nat}

/-- Count the waypoints up to each vertex. That gives its leg. -/
theorem IsLoop.exists_leg (loop : IsLoop l) (order : waypoints.Sublist l) (some : waypoints ≠ []) :
    ∃ leg, IsLeg l waypoints leg := by
  have pos := List.length_pos_iff.2 some
  have all : l.filter (· ∈ waypoints) = waypoints := by
    have sub := order.filter (· ∈ waypoints)
    rw [List.filter_eq_self.2 (by simp)] at sub
    exact (sub.eq_of_length_le (length_le_of_subset (loop.once.filter _) (by simp))).symm
  let passed (i : Nat) := ((l.take i).filter (· ∈ waypoints)).length
  have grows {i v} (here : l[i]? = .some v) :
      passed (i + 1) = passed i + if v ∈ waypoints then 1 else 0 := by
    by_cases member : v ∈ waypoints <;> simp [passed, List.take_add_one, here, member]
  have index {i v} (here : l[i]? = .some v) : l.idxOf v = i := by
    obtain ⟨hi, rfl⟩ := List.getElem?_eq_some_iff.1 here
    exact loop.once.idxOf_getElem i hi
  refine ⟨fun v => (passed (l.idxOf v + 1) + (waypoints.length - 1)) % waypoints.length,
    fun k v listed => ?_, fun u v step => ?_⟩
  · have member := List.mem_of_getElem? listed
    have ⟨before, after, parts⟩ := List.append_of_mem (order.subset member)
    have here : l[before.length]? = .some v := by simp [parts]
    have small := (List.getElem?_eq_some_iff.1 listed).1
    have also : (l.filter (· ∈ waypoints))[passed before.length]? = .some v := by
      simp [passed, parts, member]
    rw [all, ← listed, eq_comm, List.getElem?_inj small (loop.once.sublist order)] at also
    rw [index here, grows here, if_pos member, ← also, Nat.add_assoc, Nat.add_sub_cancel' pos,
      Nat.add_mod_right, Nat.mod_eq_of_lt small]
  · have ⟨i, here, there⟩ := mem_steps_cycle.1 step
    have round : passed ((i + 1) % l.length) % waypoints.length =
        passed (i + 1) % waypoints.length := by
      obtain inside | last :=
        Nat.lt_or_eq_of_le (Nat.succ_le_of_lt (List.getElem?_eq_some_iff.1 here).1)
      · rw [Nat.mod_eq_of_lt inside]
      · rw [← Nat.succ_eq_add_one, last]; simp [passed, all]
    rw [index here, index there, grows there, Nat.add_assoc, ← Nat.mod_add_mod, round]
    split <;> simp only [Nat.mod_add_mod] <;> exact congrArg (· % _) (by omega)

namespace Setting

variable (S : Setting)

/-- With an arc, a symmetric tour has its image, one way or the other. -/
def imageRule (image : Nat → Nat) (u v : Nat) : List (Group Var) :=
  plain [no (.arc u v) :: (S.arcs [(image u, image v), (image v, image u)]).map (yes <| arc ·)]

/-- A region is entered at most once, so it is left at most once. -/
def regionRule (inside : List Nat) : List (Group Var) :=
  [S.leaving inside, S.entering inside].flatMap fun border =>
    atMostOne ((withoutRepeats border).map arc)

/-- Of moves that all cross each other, at most one is made, in one direction. -/
def crossingRule (cross : Nat × Nat → Nat × Nat → Bool) (moves : List (Nat × Nat)) :
    List (Group Var) :=
  let arcs := S.arcs (moves ++ moves.map Prod.swap)
  provided (arcs.Pairwise fun a b => cross a b ∨ b = a.swap ∧ S.OneWay a.1 a.2) fun _ =>
    atMostOne (arcs.map arc)

/-- A vertex is on one leg. An arc from it keeps to that, or reaches the next waypoint. -/
def legRule (waypoints : List Nat) (u : Nat) : List (Group Var) :=
  let leg := Var.leg waypoints
  atMostOne ((List.range waypoints.length).map (leg u)) ++
    provided (u ∈ waypoints) (fun _ =>
      plain ([yes (leg u (waypoints.idxOf u))] :: (S.skip u).map ([no ·]))) ++
    plain ((S.out u).flatMap fun v => (List.range waypoints.length).flatMap fun i =>
      if v ∉ waypoints then [[no (.arc u v), no (leg u i), yes (leg v i)]]
      else if waypoints.idxOf v = (i + 1) % waypoints.length then []
      else [[no (.arc u v), no (leg u i)]])

theorem regionRule_sound {inside : List Nat}
    (once :
      (steps .cycle l).countP (fun step => !decide (step.1 ∈ inside) && step.2 ∈ inside) ≤ 1) :
    Obeyed l (S.regionRule inside) := by
  have unique {border : List (Nat × Nat)} {p} (few : (steps .cycle l).countP p ≤ 1)
      (all : ∀ a ∈ border, p a) : Obeyed l (atMostOne ((withoutRepeats border).map arc)) := by
    refine .unique (nodup_withoutRepeats _) fun a ha b hb (first : a ∈ _) (second : b ∈ _) =>
      Decidable.byContradiction fun differ => ?_
    have two := length_le_of_subset (s := [a, b]) (t := (steps .cycle l).filter p) (by simpa)
      (by simp [first, second, all a (mem_withoutRepeats.1 ha), all b (mem_withoutRepeats.1 hb)])
    rw [← List.countP_eq_length_filter] at two
    exact absurd (Nat.le_trans two few) (by simp)
  refine .flatMap (List.forall_mem_cons.2 ⟨?_, List.forall_mem_singleton.2 ?_⟩)
  · refine unique (Nat.le_trans (Nat.le_of_eq (leaves_eq_enters l (· ∈ inside))) once) ?_
    simp +contextual only [leaving, List.forall_mem_flatMap, List.forall_mem_map]
    simp
  · refine unique once ?_
    simp +contextual only [entering, List.forall_mem_flatMap, List.forall_mem_map]
    simp

theorem legRule_sound {u} (visited : ∀ v ∈ waypoints, v ∈ l) (legs : ∃ leg, IsLeg l waypoints leg) :
    Obeyed l (S.legRule waypoints u) := by
  have legs := Classical.epsilon_spec legs
  have waypoint {v} (member : v ∈ waypoints) := legs.waypoint (waypoints.idxOf v) v
    (List.getElem?_eq_some_iff.2 ⟨List.idxOf_lt_length_of_mem member, List.getElem_idxOf _⟩)
  refine .append (.append (.unique List.nodup_range fun _ _ _ _ a b => (Eq.symm a).trans b)
    (.provided fun member => .plain ?_))
      (.plain (satisfies_flatMap.2 fun v _ => satisfies_flatMap.2 fun i _ => ?_))
  · unfold skip; split <;> simp [waypoint member, visited u member]
  · by_cases taken : (u, v) ∈ steps .cycle l ∧ Classical.epsilon (IsLeg l waypoints) u = i
    · have next := legs.step u v taken.1
      by_cases member : v ∈ waypoints
      · simp [member, ← waypoint member, next, taken.2]
      · simp [member, next, taken.2]
    · obtain unused | unused := Decidable.not_and_iff_not_or_not.1 taken
      all_goals split <;> (try split) <;> simp [unused]

variable {S} (h : S.Allows l)
include h

theorem Allows.imageRule {image : Nat → Nat} {u v}
    (keeps : Beside l u v → Beside l (image u) (image v)) : Obeyed l (S.imageRule image u v) := by
  refine .plain (List.forall_mem_singleton.2 (someHolds_cons.2 ?_))
  by_cases step : (u, v) ∈ steps .cycle l
  · exact .inr (h.someArc ((keeps (.inl step)).elim (⟨_, by simp, ·⟩) (⟨_, by simp, ·⟩)))
  · exact .inl (holds_no.2 step)

theorem Allows.crossingRule {cross moves}
    (apart : ∀ a ∈ steps .cycle l, ∀ b ∈ steps .cycle l, ¬ cross a b = true) :
    Obeyed l (S.crossingRule cross moves) := by
  unfold Setting.crossingRule
  refine .provided fun valid => .atMostOne (List.pairwise_map.2 (valid.imp ?_))
  rintro a b (crosses | ⟨rfl, oneWay⟩) first second
  · exact apart a first b second crosses
  · exact h.oneWay oneWay first second

end Setting

end Hamtour
