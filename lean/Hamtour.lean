/-! The root of the library, which Lake needs in order to compile it. Begin with
`Hamtour/Definitions.lean`. -/
