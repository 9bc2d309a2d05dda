# Writes numeric_variables.csv and .json: means, totals, ratios and contrasts, as R's survey gives them.
library(survey)
set.seed(12)
n <- 120
units <- data.frame(stratum = rep(0:2, c(24, 36, 60)), cluster = rep(0:19, each = 6), domain = rbinom(n, 1, 0.4))
units$before <- round(rgamma(n, 2, 0.02) + 30 * units$stratum + 5 * units$cluster, 2)
units$after <- round(units$before * runif(n, 0.5, 1.1) - 20, 2)
units$hit <- rbinom(n, 1, plogis(units$cluster %% 4 * 1.3 - 0.5))
write.csv(units, "numeric_variables.csv", row.names = FALSE)

sizes <- c(500, 3000, 16500)
units$weight <- (sizes / table(units$stratum))[units$stratum + 1]
pair <- function(x, i = 1) sprintf("[%.15g, %.15g]", coef(x)[i], SE(x)[i])
figures <- function(design) {
  totals <- svytotal(~ before + after, design)
  means <- svyby(~after, ~domain, design, svymean, covmat = TRUE)
  found <- c(
    mean = pair(svymean(~after, design)),
    total = pair(totals, 2),
    ratio = pair(svyratio(~before, ~after, design)),
    change = pair(svycontrast(totals, c(-1, 1))),
    domain_mean = pair(means, 2),
    domain_total = pair(svyby(~after, ~domain, design, svytotal), 2),
    domain_gap = pair(svycontrast(means, c(-1, 1))),
    share = pair(svymean(~hit, design)),
    covariance = sprintf("%.15g", vcov(totals)[1, 2]),
    degrees = degf(design),
    t = sprintf("%.15g", qt(0.975, degf(design)))
  )
  paste0("{", paste0('"', names(found), '": ', found, collapse = ", "), "}")
}
writeLines(c(
  sprintf('{"tool": "R survey %s", "sizes": [%s],', packageVersion("survey"), toString(sizes)),
  sprintf(' "stratified": %s,', figures(svydesign(~1, strata = ~stratum, weights = ~weight, data = units))),
  sprintf(' "clustered": %s}', figures(svydesign(~cluster, strata = ~stratum, weights = ~weight, data = units)))
), "numeric_variables.json")
