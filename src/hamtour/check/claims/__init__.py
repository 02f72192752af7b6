"""What a certificate can claim about its problem, by the value of its key "claim"."""

from . import count, distinct, exists, longest

CLAIMS = {
    "exists": exists.check,
    "longest": longest.check,
    "distinct": distinct.check,
    "count": count.check,
}
