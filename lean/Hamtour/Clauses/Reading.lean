import Hamtour.Clauses.Premise
import Hamtour.Reading

/-! # Reading a clausal proof

A premise is a line with its name and its numbers. In a list of lists, each inner list comes after
its length. The lines of the proof are LRAT's, but a deletion begins with a minus sign.
-/

namespace Hamtour

def Premise.read : String → List Nat → Option Premise
  | "out", [v] => out v
  | "in", [v] => into v
  | "once", [u, v] => once u v
  | "cut", inside => cut inside
  | "fixed", [u, v] => fixed u v
  | "require", [u, v] => require u v
  | "known", [i] => known i
  | "visit", [v] => visit v
  | "length", _ => length
  | "given", [origin, v, t] => given origin v t
  | "somewhere", [origin, v] => somewhere origin v
  | "preceded", [origin, v] => preceded origin v
  | "followed", [origin, v] => followed origin v
  | "linked", [origin, v] => linked origin v
  | "residues", [origin, p, v] => residues origin p v
  | "residue", [origin, p, v, t] => residue origin p v t
  | "increment", [origin, p, u] => increment origin p u
  | "ordered", [origin, u] => ordered origin u
  | "eliminate", origin :: w :: count :: rest =>
      eliminate origin w (rest.take count) (rest.drop (count + 1))
  | "step", [t] => step t
  | "place", [v] => place v
  | "image", [u, v] => image u v
  | "region", [r] => region r
  | "crossing", ends =>
      crossing ((List.range (ends.length / 3)).map fun i => (ends[3 * i + 1]!, ends[3 * i + 2]!))
  | "leg", [u] => leg u
  | "sum", key | "balance", key => range key
  | _, _ => none

def readPremises (text : String) : List Premise :=
  (readNamed text).filterMap fun (name, numbers) => Premise.read name (numbers.map Int.toNat)

def Replay.Line.read : List Int → Line
  | [] => .delete []
  | first :: rest =>
    if first < 0 then .delete (rest.dropLast.map Int.toNat) else
    let (clause, rest) := rest.span (· != 0)
    let (hints, others) := rest.tail.dropLast.foldr (init := ([], [])) fun hint (hints, others) =>
      if hint < 0 then ([], (hint.natAbs, hints) :: others) else (hint.natAbs :: hints, others)
    .add (clause.map fun l => 2 * l.natAbs + if l < 0 then 1 else 0) hints others

def readLines (text : String) : List Replay.Line := (readRows text).map .read

end Hamtour
