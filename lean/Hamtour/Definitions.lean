/-!
# What the words mean

This is the one file to trust. Every theorem of hamtour is stated in its terms, and Lean checks
the rest.

To read it: `A → Prop` is a property of the members of `A`, and `f x y` is f(x, y). `Nat` is
0, 1, 2, …. In a list `l`, `l[i]!` is entry `i`, counted from 0, and `++` joins two lists. A
`structure` is a tuple with named parts, and `:=` after a part gives its default.
-/

namespace Hamtour

/-! ## Graphs and tours -/

/-- A graph, whose vertices are some of the members of `V`. -/
structure Graph (V : Type) where
  IsVertex : V → Prop
  /-- `Move u v`: one may step from `u` to `v`. -/
  Move : V → V → Prop
  /-- Whether a step from `u` to `v` and a step from `v` to `u` count as different moves. -/
  directed : Bool := false

/-- The graph on 0, …, `n` - 1 with these edges. If it is directed, they are its arcs. -/
def Graph.ofEdges (n : Nat) (edges : List (Nat × Nat)) (directed := false) : Graph Nat where
  IsVertex v := v < n
  Move u v := (u, v) ∈ edges ∨ (directed = false ∧ (v, u) ∈ edges)
  directed := directed

/-- A tour is a cycle, which returns to its start, or a path, which need not. -/
inductive Kind | cycle | path
  deriving DecidableEq

/-- The steps of a, b, c are (a, b) and (b, c), and in a cycle also (c, a). -/
def steps {V : Type} : Kind → List V → List (V × V)
  | .path, t => t.zip (t.drop 1)
  | .cycle, t => t.zip (t.drop 1 ++ t.take 1)

/-- The list `t` is a Hamiltonian cycle, or path, of `G`. -/
structure IsTour {V : Type} (G : Graph V) (kind : Kind) (t : List V) : Prop where
  /-- It has every vertex, and nothing else. -/
  visits : ∀ v, v ∈ t ↔ G.IsVertex v
  /-- It has none twice. -/
  once : t.Nodup
  /-- Each step is a move. -/
  legal : ∀ u v, (u, v) ∈ steps kind t → G.Move u v
  /-- It is not empty, and one edge taken there and back is no cycle. -/
  long : t.length ≥ if kind = .path then 1 else if G.directed then 2 else 3

/-- `G` has a tour. A further `condition`, if one is given, holds of it. -/
def HasTour {V : Type} (G : Graph V) (kind : Kind)
    (condition : List V → Prop := fun _ => True) : Prop :=
  ∃ t, IsTour G kind t ∧ condition t

/-- The tour `t` makes the move from `u` to `v`: either way round, unless `G` is directed. -/
def Makes {V : Type} (G : Graph V) (kind : Kind) (t : List V) (u v : V) : Prop :=
  (u, v) ∈ steps kind t ∨ (G.directed = false ∧ (v, u) ∈ steps kind t)

/-! ## Pieces and boards -/

/-- A cell is the list of its coordinates, each counted from 0. -/
abbrev Cell := List Nat

/-- A piece says which jumps it can make. A jump is the list of how far it goes along each axis. -/
abbrev Piece := List Nat → Prop

/-- The (`a`, `b`)-leaper goes `a` along one axis and `b` along another. Zeros apart, its jumps
are the permutations of `a`, `b`. -/
def leaper (a b : Nat) : Piece :=
  fun jump => (jump.filter (· ≠ 0)).Perm ([a, b].filter (· ≠ 0))

def knight : Piece := leaper 1 2

/-- The piece that makes every jump of length √`h`. -/
def euclidean (h : Nat) : Piece :=
  fun jump => (jump.map (· ^ 2)).sum = h

/-- The piece that moves as `p` does, or as `q` does. -/
def Piece.or (p q : Piece) : Piece :=
  fun jump => p jump ∨ q jump

/-- A box with these `sides`, less its `holes`. Along each axis in `wraps`, its ends are joined.
On a `twisted` rectangle, 1 is in `wraps`, and the last column meets the first upside down. -/
structure Board where
  sides : List Nat
  holes : List Cell := []
  wraps : List Nat := []
  twisted : Bool := false

/-- Going `d` forwards along this axis leads from the coordinate `x` to `y`. -/
def Board.Leads (B : Board) (axis d x y : Nat) : Prop :=
  if axis ∈ B.wraps then (x + d) % B.sides[axis]! = y else x + d = y

/-- The jump leads from `u` to `v`. Along each axis, it may go forwards or backwards. -/
def Board.Carries (B : Board) (jump : List Nat) (u v : Cell) : Prop :=
  ∀ i < B.sides.length, B.Leads i jump[i]! u[i]! v[i]! ∨ B.Leads i jump[i]! v[i]! u[i]!

/-- The jump goes right from `u` to `v`, and each pass of the join turns the rows upside down. -/
def Board.Twists (B : Board) (jump : List Nat) (u v : Cell) : Prop :=
  let passes := (u[1]! + jump[1]!) / B.sides[1]!
  let flipped := u.set 0 (B.sides[0]! - 1 - u[0]!)
  B.Leads 1 jump[1]! u[1]! v[1]! ∧ B.Carries jump (if passes % 2 = 0 then u else flipped) v

/-- The graph of a piece on a board. -/
def Piece.on (piece : Piece) (B : Board) : Graph Cell where
  IsVertex c :=
    c.length = B.sides.length ∧ (∀ i < B.sides.length, c[i]! < B.sides[i]!) ∧ c ∉ B.holes
  Move u v :=
    u ≠ v ∧ ∃ jump, piece jump ∧ jump.length = B.sides.length ∧
      if B.twisted then B.Twists jump u v ∨ B.Twists jump v u else B.Carries jump u v

/-- The whole box with these sides: `box [8, 8]` is the chessboard. -/
def box (sides : List Nat) : Board := { sides }

/-- {0,1}^`k`: the box with `k` sides of 2. -/
def cube (k : Nat) : Board := box (List.replicate k 2)

/-! ## Costs -/

/-- The total weight of a tour's steps, where the step from `u` to `v` weighs `w u v`. -/
def weight {V : Type} (w : V → V → Int) (kind : Kind) (t : List V) : Int :=
  ((steps kind t).map fun (u, v) => w u v).sum

/-- Weights from a table: row `u`, column `v`. -/
def weights (table : List (List Int)) (u v : Nat) : Int := table[u]![v]!

/-- On a board whose ends are not joined, a tour turns where it steps from `u` to `v` and then
to `w`, and `v` is not midway between `u` and `w`. This is the number of its turns. -/
def turns (kind : Kind) (t : List Cell) : Int :=
  (steps kind (steps kind t)).countP fun ((u, v), (_, w)) =>
    List.zipWith (· + ·) u w ≠ v.map (2 * ·)

/-- Some tour costs `value`, and none costs less. -/
def LeastCost {V : Type} (G : Graph V) (kind : Kind) (cost : List V → Int) (value : Int)
    (condition : List V → Prop := fun _ => True) : Prop :=
  (∃ t, IsTour G kind t ∧ condition t ∧ cost t = value) ∧
    ∀ t, IsTour G kind t → condition t → value ≤ cost t

/-- Some tour costs `value`, and none costs more. -/
def GreatestCost {V : Type} (G : Graph V) (kind : Kind) (cost : List V → Int) (value : Int)
    (condition : List V → Prop := fun _ => True) : Prop :=
  LeastCost G kind (fun t => -cost t) (-value) condition

/-! ## The number of tours -/

/-- Two tours are the same if they make the same moves. So it does not matter where a cycle
starts, nor, unless `G` is directed, which way a tour runs. -/
def SameTour {V : Type} (G : Graph V) (kind : Kind) (s t : List V) : Prop :=
  ∀ u v, Makes G kind s u v ↔ Makes G kind t u v

/-- There are exactly `n` tours: some list has `n` different ones, and each tour is among them. -/
def NumberOfTours {V : Type} (G : Graph V) (kind : Kind) (n : Nat)
    (condition : List V → Prop := fun _ => True) : Prop :=
  ∃ tours : List (List V), tours.length = n ∧
    (∀ t ∈ tours, IsTour G kind t ∧ condition t) ∧
    tours.Pairwise (fun s t => ¬ SameTour G kind s t) ∧
    ∀ t, IsTour G kind t → condition t → ∃ s ∈ tours, SameTour G kind s t

/-- The same graph, with each edge as two arcs. A tour and its reverse then count as two, and
one edge there and back is a cycle. -/
def Graph.withDirections {V : Type} (G : Graph V) : Graph V := { G with directed := true }

end Hamtour
