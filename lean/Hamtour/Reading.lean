/-! # Reading evidence from text

Long evidence is a file of numbers, since Lean reads a string much faster than a list. Nothing here
needs a proof: whatever is read is then checked.
-/

namespace Hamtour

/-- The integers on each line of a text. All else is passed over. -/
def readRows (text : String) : List (List Int) := Id.run do
  let mut rows : Array (List Int) := #[]
  let mut row : List Int := []
  let mut number := 0
  let mut reading := false
  let mut negative := false
  for byte in text.toUTF8.push '\n'.toUInt8 do
    if '0'.toUInt8 ≤ byte && byte ≤ '9'.toUInt8 then
      number := 10 * number + (byte - '0'.toUInt8).toNat
      reading := true
    else
      if reading then row := (if negative then -Int.ofNat number else Int.ofNat number) :: row
      number := 0
      reading := false
      negative := byte == '-'.toUInt8
      if byte == '\n'.toUInt8 then
        rows := rows.push row.reverse
        row := []
  return rows.toList

def readLists (text : String) : List (List Nat) := (readRows text).map (·.map Int.toNat)

def readList (text : String) : List Nat := (readLists text).flatten

def readPairs (text : String) : List (Nat × Nat) := (readLists text).map fun row => (row[0]!, row[1]!)

end Hamtour
