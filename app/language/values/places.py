"""Well-known other names of places, as `name_key` spells them."""

SAME_PLACE = (
    ("new york", "new york city", "nyc", "ny", "big apple"),
    ("los angeles", "la", "lax"),
    ("san francisco", "sf", "sfo", "san fran", "frisco"),
    ("san diego", "sd"),
    ("philadelphia", "philly"),
    ("las vegas", "vegas"),
    ("chicago", "chi town", "chitown", "windy city"),
    ("atlanta", "atl"),
    ("washington d c", "washington dc", "dc", "d c", "district of columbia"),
    ("new orleans", "nola"),
    ("salt lake city", "slc"),
    ("oklahoma city", "okc"),
    ("portland", "pdx"),
    ("phoenix", "phx"),
    ("boston", "beantown"),
    ("indianapolis", "indy"),
    ("mexico city", "cdmx", "ciudad de mexico"),
    ("kuala lumpur", "kl"),
    ("hong kong", "hk"),
    ("delhi", "new delhi"),
    ("mumbai", "bombay"),
    ("bengaluru", "bangalore"),
    ("rio de janeiro", "rio"),
    ("ho chi minh city", "saigon"),
    ("johannesburg", "joburg"),
    ("united states", "united states of america", "usa"),
    ("united kingdom", "uk"),
)

NICKNAMES = frozenset(name for names in SAME_PLACE for name in names)

_REGIONS = (
    "al ak az ar ca co ct de dc fl ga hi id il in ia ks ky la me md ma mi mn ms mo mt ne nv nh nj nm ny nc nd oh ok "
    "or pa ri sc sd tn tx ut vt va wa wv wi wy bc on qc ab nsw uk us usa alabama alaska arizona arkansas california "
    "colorado connecticut delaware florida georgia hawaii idaho illinois indiana iowa kansas kentucky louisiana "
    "maine maryland massachusetts michigan minnesota mississippi missouri montana nebraska nevada new_hampshire "
    "new_jersey new_mexico new_york north_carolina north_dakota ohio oklahoma oregon pennsylvania rhode_island "
    "south_carolina south_dakota tennessee texas utah vermont virginia washington west_virginia wisconsin wyoming "
    "ontario quebec alberta british_columbia new_south_wales england scotland wales ireland france germany italy "
    "spain portugal netherlands belgium switzerland austria sweden norway denmark poland greece turkey canada "
    "mexico brazil argentina australia new_zealand india china japan korea thailand malaysia kenya egypt nigeria "
    "south_africa united_states united_kingdom "
)
REGIONS = frozenset(region.replace("_", " ") for region in _REGIONS.split())
