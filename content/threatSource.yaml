- slug: kev
  title: CISA Known Exploited Vulnerabilities
  source: kev
  url: https://www.cisa.gov/sites/default/files/feeds/known_exploited_vulnerabilities.json
  fallbackUrl: https://raw.githubusercontent.com/cisagov/kev-data/develop/known_exploited_vulnerabilities.json
- slug: epss
  title: FIRST EPSS scores
  source: epss
  url: https://epss.empiricalsecurity.com/epss_scores-current.csv.gz
- slug: hibp
  title: Have I Been Pwned breaches
  source: hibp
  url: https://haveibeenpwned.com/api/v3/breaches
- slug: cisa
  title: CISA cybersecurity advisories
  source: cisa
  url: https://www.cisa.gov/cybersecurity-advisories/cybersecurity-advisories.xml
