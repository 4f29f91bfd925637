"""Two services that take an amount, and a user who answers whatever is asked, however well it was understood."""

BANK, CHARITY = "Bank_1", "Charity_1"
_REQUESTS = {BANK: "I want to make a payment of ${}", CHARITY: "I want to make a donation of ${}"}


def _service(name, intent, job, **extras):
    return {
        "service_name": name,
        "description": job,
        "slots": [{"name": "amount", "description": "The amount of money", "type": "amount"}],
        "intents": [
            {"name": intent, "description": job, "is_transactional": True, "required_slots": ["amount"], **extras}
        ],
    }


def install(cluster):
    """A payment goes to the bank, while a donation is only written to the ledger."""
    url = f"http://{cluster.bank.address}/pay"
    backend = {"kind": "http", "url": url, "secret_env": "SLOTWISE_SECRET_BANK", "timeout_s": 20}
    for service in (
        _service(BANK, "MakePayment", "Make a payment", backend=backend),
        _service(CHARITY, "MakeDonation", "Make a donation"),
    ):
        cluster.replicas[0].http.put(f"/cache/services/{service['service_name']}", json=service).raise_for_status()


def has_act(reply, kind):
    return reply is not None and any(act["kind"] == kind for act in reply["acts"])


def next_turn(reply, service, amount):
    if has_act(reply, "confirm"):
        text = "Yes, that's correct."
    elif has_act(reply, "request"):
        text = f"${amount}"
    else:
        text = _REQUESTS[service].format(amount)
    return turn_after(reply, text, service)


def turn_after(reply, text, service):
    continued = {"session_id": reply["session_id"], "turn_id": f"after-{reply['turn']}"} if reply else {}
    return {"text": text, "services": [service], **continued}
