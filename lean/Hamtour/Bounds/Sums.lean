/-! # Sums over lists -/

namespace Hamtour

variable {α β : Type} {l m : List α} {f g : α → Int}

def sumOver (l : List α) (f : α → Int) : Int := (l.map f).sum

@[simp] theorem sumOver_nil : sumOver [] f = 0 := rfl

@[simp] theorem sumOver_cons {a} : sumOver (a :: l) f = f a + sumOver l f := rfl

@[simp] theorem sumOver_append : sumOver (l ++ m) f = sumOver l f + sumOver m f := by
  simp [sumOver]

theorem sumOver_map (h : β → α) (l : List β) :
    sumOver (l.map h) f = sumOver l fun b => f (h b) := by
  simp [sumOver, Function.comp_def]

theorem sumOver_flatMap (l : List α) (g : α → List β) (f : β → Int) :
    sumOver (l.flatMap g) f = sumOver l fun a => sumOver (g a) f := by
  induction l <;> simp [*]

theorem sumOver_congr (h : ∀ a ∈ l, f a = g a) : sumOver l f = sumOver l g :=
  congrArg List.sum (List.map_congr_left h)

theorem sumOver_perm (h : l.Perm m) : sumOver l f = sumOver m f := by
  induction h <;> (try simp only [sumOver_cons]) <;> omega

theorem sumOver_add : sumOver l (fun a => f a + g a) = sumOver l f + sumOver l g := by
  induction l <;> simp only [sumOver_nil, sumOver_cons] <;> omega

theorem sumOver_mul (k : Int) : sumOver l (fun a => k * f a) = k * sumOver l f := by
  induction l <;> simp [Int.mul_add, *]

@[simp] theorem sumOver_const (k : Int) : sumOver l (fun _ => k) = l.length * k := by
  induction l <;> simp [Int.add_mul, Int.add_comm, *]

theorem sumOver_filter (p : α → Bool) :
    sumOver (l.filter p) f = sumOver l fun a => if p a then f a else 0 := by
  induction l with
  | nil => rfl
  | cons a l ih => by_cases h : p a <;> simp [h, ih]

theorem sumOver_filterMap (h : β → Option α) (l : List β) :
    sumOver (l.filterMap h) f = sumOver l fun b => (h b).elim 0 f := by
  induction l with
  | nil => rfl
  | cons b l ih => cases found : h b <;> simp [found, ih]

theorem sumOver_comm (m : List β) (f : α → β → Int) :
    sumOver l (fun a => sumOver m (f a)) = sumOver m fun b => sumOver l (f · b) := by
  induction l <;> simp [sumOver_add, *]

theorem sumOver_le (h : ∀ a ∈ l, f a ≤ g a) : sumOver l f ≤ sumOver l g := by
  induction l with
  | nil => simp
  | cons a l ih =>
    rw [List.forall_mem_cons] at h
    exact Int.add_le_add h.1 (ih h.2)

theorem sumOver_le_of_subset (once : l.Nodup) (all : ∀ a ∈ l, a ∈ m) (pos : ∀ a, 0 ≤ f a) :
    sumOver l f ≤ sumOver m f := by
  induction l generalizing m with
  | nil => clear all; induction m with
    | nil => simp
    | cons a _ ih => exact Int.add_nonneg (pos a) ih
  | cons a l ih =>
    obtain ⟨before, after, rfl⟩ := List.append_of_mem (all a List.mem_cons_self)
    have ⟨new, once⟩ := List.nodup_cons.1 once
    rw [sumOver_perm List.perm_middle]
    refine Int.add_le_add_left (ih once fun x hx => ?_) _
    have := all x (List.mem_cons_of_mem _ hx)
    grind

/-- If each term grows, the sum grows by at least what any one term does. -/
theorem sumOver_gap {a} (h : ∀ a ∈ l, f a ≤ g a) (mem : a ∈ l) :
    sumOver l f + (g a - f a) ≤ sumOver l g := by
  obtain ⟨front, back, rfl⟩ := List.append_of_mem mem
  have := sumOver_le (l := front) fun b hb => h b (by simp [hb])
  have := sumOver_le (l := back) fun b hb => h b (by simp [hb])
  simp only [sumOver_append, sumOver_cons]
  omega

theorem sumOver_range_single (n v : Nat) (f : Nat → Int) :
    sumOver (List.range n) (fun u => if u = v then f u else 0) = if v < n then f v else 0 := by
  induction n with
  | zero => simp
  | succ n ih => simp only [List.range_succ, sumOver_append, ih, sumOver_cons, sumOver_nil]; grind

/-- 1 for true, and 0 for false. -/
def bit (b : Bool) : Int := if b then 1 else 0

@[simp] theorem bit_true : bit true = 1 := rfl

@[simp] theorem bit_false : bit false = 0 := rfl

theorem sumOver_bit (p : α → Bool) : sumOver l (fun a => bit (p a)) = l.countP p := by
  induction l with
  | nil => rfl
  | cons a l ih => by_cases h : p a <;> simp [h, ih, Int.add_comm]

end Hamtour
