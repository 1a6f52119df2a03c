header:
  title: Global Threat Intelligence
  text: What is being exploited and breached, from public sources and our own briefings.
vulnerabilities:
  title: Exploited Vulnerabilities
  text: Flaws that attackers are known to have used, as listed by the US cyber agency CISA. Fix these first.
watchList:
  title: Watch your vendors
  text: Pick the vendors that you run, and get a link and a feed for just those. You need no account.
rules:
  title: How we rate threats
  text: Severity and risk are our own ratings, not those of our sources. These are the rules.
