"""The verbs with which intents are named, by what they imply."""

from app.language.english import word_set

SEARCH_VERBS = word_set("find search browse discover list look explore recommend suggest query")
READS = SEARCH_VERBS | word_set("check get see view show track read fetch retrieve compare calculate estimate lookup")
BOOKS = word_set("book reserve schedule arrange hire rent")
ACQUIRES = BOOKS | SEARCH_VERBS | word_set("order buy purchase borrow play join enrol enroll subscribe choose")
RECORDS = word_set(
    "activate add approve assign block book cancel change close confirm create deactivate delete disable enable extend "
    "file freeze issue lock log modify open order pause place post raise record register remove renew reopen "
    "report reschedule reserve reset resume revoke save schedule set submit suspend switch transfer unblock unfreeze "
    "unlock update upgrade downgrade request arrange"
)
"""Done as soon as the back end has accepted them, unlike "deliver" or "repair"."""
DELEGATED = RECORDS | word_set(
    "buy purchase send pay move play start stop turn put email refund replace print share resend restart restore grant "
    "make generate escalate forward mark post reassign reorder rebook top exchange swap hold"
)
COMMON = READS | ACQUIRES | DELEGATED | word_set(
    "apply claim return sign dispute donate enter leave redeem refill sell take verify watch withdraw rate review "
    "contact call ask give deposit edit invite upload download unsubscribe go have end pick collect deliver "
    "repair fix bring clean wash"
)  # fmt: skip
NEW = ACQUIRES | word_set("add create open make place raise log file submit send request report start set get issue")
SENT_AT_ONCE = word_set("money payment message email text invoice link code reminder receipt invitation request")
DEALINGS = {
    "book": "booking", "reserve": "reservation", "order": "order", "buy": "purchase", "purchase": "purchase",
    "pay": "payment", "hire": "booking", "rent": "rental",
}  # fmt: skip
