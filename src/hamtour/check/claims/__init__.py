"""What a certificate can claim about its problem, by the value of its key "claim"."""

from . import count, distinct, exists, longest, optimum

CLAIMS = {
    "exists": exists.check,
    "longest": longest.check,
    "optimum": optimum.check,
    "distinct": distinct.check,
    "count": count.check,
}
