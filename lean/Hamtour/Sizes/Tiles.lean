import Hamtour.Sizes.Plan

/-! # The rule `tiles`, as a plan

Along each free axis a box is its least side and then steps. The corner tile has a tour, and each
other kind of tile a cover by cycles. A *port* `[a, b, c, d]` is a move ab of a tile, and a move cd
of a cycle in the next tile. So ab is an opening, and it is filled by going from a to c, round the
cycle to d, and back to b.

This file only rewrites the evidence. It needs no proof, since the plan is checked.
-/

namespace Hamtour.Sizes

structure Tile where
  cycles : List (List Nat)
  /-- For each axis, a port to each cycle of the next tile. -/
  ports : List (List (List Nat))
  deriving Inhabited

/-- The cycle as a walk from `c` to its neighbour `d`. -/
def openAt (c d : Nat) (cycle : List Nat) : List Nat :=
  match cycle.dropWhile (· != c) ++ cycle.takeWhile (· != c) with
  | c :: next :: rest => if next == d then c :: (next :: rest).reverse else c :: next :: rest
  | short => short

/-- `tiles` has the kinds that agree with `fixed`, in lexicographic order. The first of them is
reached by the ports `entry`, unless it is the corner. -/
def Plan.ofTilesFrom (fixed : Region) (tiles : List Tile) (entry : List (List Nat)) :
    List Lengths → Plan
  | [] =>
    let cycles := tiles.head!.cycles
    if entry.isEmpty then .tile cycles
    else .tile (List.zipWith (fun port => openAt port[2]! port[3]!) entry cycles)
  | ⟨first, 0⟩ :: sizes =>
    .cut first [] (ofTilesFrom (fixed ++ [(0, first)]) tiles entry sizes) .close
  | ⟨first, step⟩ :: sizes =>
    let firstTiles := tiles.take (tiles.length / 2)
    let repeats := tiles.drop (tiles.length / 2)
    let ports (kinds : List Tile) := kinds.head!.ports[fixed.length]!
    let openings (span : Nat × Nat) (kinds : List Tile) : Openings :=
      let region := fixed ++ span :: atOrigin (firsts sizes)
      (ports kinds).map fun p => (cellOf region p[0]!, cellOf region p[1]!)
    let slab span kinds entry := ofTilesFrom (fixed ++ [span]) kinds entry sizes
    .cut first (openings (0, first) firstTiles) (slab (0, first) firstTiles entry) <|
      .either .close <|
      .cut step (openings (first, step) repeats) (slab (first, step) repeats (ports firstTiles)) <|
        .loop (slab (first + step, step) repeats (ports repeats)) .close

def Fact.tiles {piece : Piece} {kind : Kind} [DecidablePred piece] (sizes : List Lengths)
    (tiles : List Tile) (h : (Plan.ofTilesFrom [] tiles [] sizes).glues piece kind sizes) :
    Fact (OnBox piece kind) :=
  .glued sizes _ h

end Hamtour.Sizes
