/-! # Reading evidence from text

Long evidence is a file of numbers, since Lean reads a string much faster than a list. Nothing here
needs a proof: whatever is read is then checked.
-/

namespace Hamtour

/-- The number whose digits go on at `i`, and where they end. -/
partial def readDigits (bytes : ByteArray) (i number : Nat) : Nat × Nat :=
  let digit := bytes[i]! - '0'.toUInt8
  if digit < 10 then readDigits bytes (i + 1) (10 * number + digit.toNat) else (number, i)

partial def readFrom (bytes : ByteArray) (i : Nat) (row : Array Int) (rows : Array (List Int)) :
    List (List Int) :=
  if bytes.size ≤ i then rows.toList
  else if bytes[i]! == '\n'.toUInt8 then readFrom bytes (i + 1) #[] (rows.push row.toList)
  else if bytes[i]! - '0'.toUInt8 < 10 then
    let (number, next) := readDigits bytes i 0
    let negative := 0 < i && bytes[i - 1]! == '-'.toUInt8
    readFrom bytes next (row.push (if negative then -Int.ofNat number else Int.ofNat number)) rows
  else readFrom bytes (i + 1) row rows

/-- The integers on each line of a text. All else is passed over. -/
def readRows (text : String) : List (List Int) := readFrom (text.push '\n').toUTF8 0 #[] #[]

def readLists (text : String) : List (List Nat) := (readRows text).map (·.map Int.toNat)

def readList (text : String) : List Nat := (readLists text).flatten

def readPairs (text : String) : List (Nat × Nat) :=
  (readLists text).map fun row => (row[0]!, row[1]!)

/-- The first word of each line, and its numbers. -/
def readNamed (text : String) : List (String × List Int) :=
  ((text.splitOn "\n").map fun line => (line.takeWhile (· != ' ')).toString).zip (readRows text)

/-- Lists, each of which comes after its length. -/
partial def readParts : List Int → List (List Int)
  | [] => []
  | length :: rest => rest.take length.toNat :: readParts (rest.drop length.toNat)

end Hamtour
