import Hamtour.Partial

/-! # A bound on the length of a tour

A tour stays in one component. With `s` vertices of that removed, a cycle meets at most `s` of the
pieces that are left, or one if `s` is 0, and a path at most `s + 1`. Fix a `cap`. The tour has at
most `cap` vertices from each piece that it meets, besides those by which pieces exceed `cap`.
-/

namespace Hamtour

structure Component where
  cap : Nat
  removed : List Nat
  pieces : List (List Nat)

namespace Component

variable (K : Component) (out : Nat → List Nat)

def vertices : List Nat := K.removed ++ K.pieces.flatten

def excess : List Nat := K.pieces.flatMap (·.drop K.cap)

def most (kind : Kind) : Nat :=
  let met := if kind = .path then K.removed.length + 1 else max 1 K.removed.length
  K.removed.length + K.excess.length + met * K.cap

/-- No move leaves the component, and none leads from one piece to another. -/
def isShut : Bool :=
  let all := Table.ofList K.vertices
  let gone := Table.ofList K.removed
  K.removed.all (fun v => (out v).all all.has) && K.pieces.all fun piece =>
    let inside := Table.ofList piece
    piece.all fun v => (out v).all fun w => gone.has w || inside.has w

variable {K out}

/-- A walk begins in one piece, and can enter another only after a removed vertex. -/
theorem exists_pieces (shut : K.isShut out) {a : Nat} {rest first : List Nat}
    (legal : ∀ u v, (u, v) ∈ steps .path (a :: rest) → v ∈ out u)
    (listed : first ∈ [] :: K.pieces) (begins : a ∈ K.removed ∨ a ∈ first) :
    ∃ met : List (List Nat), met.length ≤ (a :: rest).countP (· ∈ K.removed) ∧
      (∀ piece ∈ met, piece ∈ [] :: K.pieces) ∧
      ∀ v ∈ a :: rest, v ∈ K.removed ∨ ∃ piece ∈ first :: met, v ∈ piece := by
  simp only [isShut, Table.has_ofList, Bool.and_eq_true, List.all_eq_true, Bool.or_eq_true,
    decide_eq_true_eq] at shut
  induction rest generalizing a first with
  | nil => exact ⟨[], Nat.zero_le _, nofun, by simpa using begins⟩
  | cons b rest ih =>
    have move := legal a b (by simp)
    have later u v (h : (u, v) ∈ steps .path (b :: rest)) := legal u v (by simp [h])
    by_cases gone : a ∈ K.removed
    · have ⟨next, listed, begins⟩ : ∃ next ∈ [] :: K.pieces, b ∈ K.removed ∨ b ∈ next :=
        (List.mem_append.1 (shut.1 a gone b move)).elim (fun h => ⟨[], by simp, .inl h⟩)
          fun h => (List.mem_flatten.1 h).imp fun _ h => ⟨.tail _ h.1, .inr h.2⟩
      have ⟨met, few, pieces, covers⟩ := ih later listed begins
      refine ⟨next :: met, ?_, List.forall_mem_cons.2 ⟨listed, pieces⟩, List.forall_mem_cons.2
        ⟨.inl gone, fun v h => (covers v h).imp_right (·.imp fun _ h => ⟨.tail _ h.1, h.2⟩)⟩⟩
      rw [List.countP_cons_of_pos (by simpa)]
      exact Nat.succ_le_succ few
    · have inside := begins.resolve_left gone
      have piece := (List.mem_cons.1 listed).resolve_left (List.ne_nil_of_mem inside)
      have ⟨met, few, pieces, covers⟩ := ih later listed (shut.2 first piece a inside b move)
      exact ⟨met, by rwa [List.countP_cons_of_neg (by simpa)], pieces,
        List.forall_mem_cons.2 ⟨.inr ⟨first, by simp, inside⟩, covers⟩⟩

theorem length_le (shut : K.isShut out) {a : Nat} {rest first : List Nat} (once : (a :: rest).Nodup)
    (legal : ∀ u v, (u, v) ∈ steps .path (a :: rest) → v ∈ out u)
    (listed : first ∈ [] :: K.pieces) (begins : a ∈ K.removed ∨ a ∈ first) :
    (a :: rest).length ≤ K.removed.length + K.excess.length + min K.cap first.length +
      (a :: rest).countP (· ∈ K.removed) * K.cap := by
  have ⟨met, few, pieces, covers⟩ := exists_pieces shut legal listed begins
  have capped (met : List (List Nat)) :
      (met.flatMap (·.take K.cap)).length ≤ met.length * K.cap := by
    induction met with
    | nil => simp
    | cons _ _ ih =>
      simp only [List.flatMap_cons, List.length_append, List.length_take, List.length_cons,
        Nat.succ_mul]
      omega
  have all := length_le_of_subset once
    (t := K.removed ++ K.excess ++ (first :: met).flatMap (·.take K.cap)) fun v h => by
      simp only [List.mem_append, excess, List.mem_flatMap]
      obtain gone | ⟨piece, chosen, inside⟩ := covers v h
      · exact .inl (.inl gone)
      have known := (List.mem_cons.1
        (List.forall_mem_cons.2 ⟨listed, pieces⟩ piece chosen)).resolve_left
        (List.ne_nil_of_mem inside)
      rw [← piece.take_append_drop K.cap, List.mem_append] at inside
      exact inside.elim (fun h => .inr ⟨piece, chosen, h⟩) fun h => .inl (.inr ⟨piece, known, h⟩)
  have := Nat.le_trans (capped met) (Nat.mul_le_mul_right _ few)
  simp only [List.flatMap_cons, List.length_append, List.length_take] at all
  omega

theorem length_le_most (shut : K.isShut out) {kind a} {rest : List Nat} (once : (a :: rest).Nodup)
    (legal : ∀ u v, (u, v) ∈ steps kind (a :: rest) → v ∈ out u) (begins : a ∈ K.vertices) :
    (a :: rest).length ≤ K.most kind := by
  have few {s : List Nat} (once : s.Nodup) : s.countP (· ∈ K.removed) ≤ K.removed.length :=
    List.countP_eq_length_filter ▸ length_le_of_subset (once.filter _) (by simp)
  have opened {a rest u v} (h : (u, v) ∈ steps .path (a :: rest : List Nat)) :
      (u, v) ∈ steps .cycle (a :: rest) := by
    simp [steps_cycle_eq rfl (List.getLast?_eq_some_getLast (List.cons_ne_nil a rest)), h]
  have ⟨first, listed, begins⟩ : ∃ first ∈ [] :: K.pieces, a ∈ K.removed ∨ a ∈ first :=
    (List.mem_append.1 begins).elim (fun h => ⟨[], by simp, .inl h⟩)
      fun h => (List.mem_flatten.1 h).imp fun _ h => ⟨.tail _ h.1, .inr h.2⟩
  cases kind <;> simp only [most, reduceCtorEq, if_true, if_false]
  case path =>
    have := length_le shut once legal listed begins
    have := Nat.mul_le_mul_right K.cap (few once)
    rw [Nat.succ_mul]; omega
  by_cases meets : ∃ r ∈ a :: rest, r ∈ K.removed
  · have ⟨r, member, gone⟩ := meets
    have ⟨before, after, parts⟩ := List.append_of_mem member
    rw [parts] at once legal ⊢
    have once : (r :: (after ++ before)).Nodup := List.perm_append_comm.nodup once
    have := length_le shut once (first := [])
      (fun u v h => legal u v ((steps_rotate (r :: after) before).mem_iff.1 (opened h)))
      (by simp) (.inl gone)
    have := Nat.mul_le_mul_right K.cap (Nat.le_trans (few once) (Nat.le_max_right 1 _))
    simp only [List.length_cons, List.length_append, List.length_nil] at *
    omega
  · have bound := length_le shut once (fun u v h => legal u v (opened h)) listed begins
    rw [List.countP_eq_zero.2 fun r member gone =>
      meets ⟨r, member, of_decide_eq_true gone⟩] at bound
    have := Nat.mul_le_mul_right K.cap (Nat.le_max_left 1 K.removed.length)
    omega

end Component

variable {V : Type} {G : Graph V} (P : Problem V) (N : Numbering G)

def Problem.checkLength (components : List Component) (least : Nat) : Bool :=
  let covered := Table.ofList (components.flatMap (·.vertices))
  (List.range N.size).all covered.has &&
    components.all fun K => K.isShut (P.allowed N).out && K.most P.kind < least

theorem Problem.shorter_of_components (extra components least)
    (h : P.checkLength N components least) : P.Shorter G extra least := fun t ⟨part, holds⟩ => by
  simp only [checkLength, Bool.and_eq_true, List.all_eq_true, Table.has_ofList, decide_eq_true_eq,
    List.mem_range, List.mem_flatMap] at h
  obtain ⟨a, rest, rfl⟩ := List.exists_cons_of_ne_nil part.2.ne_nil
  have ⟨K, listed, begins⟩ := h.1 _ (part.numbers_lt N _ List.mem_cons_self)
  have := K.length_le_most (h.2 K listed).1 (part.numbers_nodup N)
    (fun _ _ => allowed_of_step N part (condition_iff.1 holds).1) begins
  exact Nat.lt_of_le_of_lt (by simpa using this) (h.2 K listed).2

end Hamtour
