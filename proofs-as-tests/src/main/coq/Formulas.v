(* The bounds, as definitions only. The theorems are stated with them, and Enclosures.v evaluates those that the
   Java library also computes. A horizon T is a real number here, so that it can be a literal.
   Rpower x y is exp (y ln x), which is the power only for x > 0. *)
From Tailbound Require Export Sums.

(** Clipping and centring *)

(* c_p = (p-1)^(p-1) / p^p *)
Definition bias_constant (p : R) := Rpower (p - 1) (p - 1) / Rpower p p.
Definition kappa (C : R) := Rmin C 4.

(** Martingales. b bounds each increment, and v the sum of the conditional variances. *)

Definition bernstein (b v x : R) := b * x / 3 + sqrt (2 * v * x).
Definition freedman_bound (b v delta : R) := bernstein b v (ln (1 / delta)).
Definition lemma11_bound (b v delta : R) := 2 * b * ln (1 / delta) / 3 + sqrt (2 * v * ln (1 / delta)).
Definition pinelis_bound (b v C delta : R) := bernstein b (C * v) (ln (2 / delta)).

(* The boundaries for all times at once, while the variance sum is at most 2^j b^2. *)
Definition uniform_freedman_bound (b j delta : R) := freedman_bound b (Rpower 2 j * b ^ 2) (delta / ((j + 1) * (j + 2))).
Definition uniform_pinelis_bound (b j C delta : R) := pinelis_bound b (Rpower 2 j * b ^ 2) C (delta / ((j + 1) * (j + 2))).

Definition bennett_h (u : R) := (1 + u) * ln (1 + u) - u.
Definition bennett_tail (b v C y : R) := 2 * exp (- (C * v / b ^ 2 * bennett_h (b * y / (C * v)))).

(* As in the paper, this one fails with probability 3 delta. *)
Definition lemma12_bound (b v delta : R) :=
  3 * b * Rmax 1 (ln (1 / delta)) + 3 * sqrt (v * Rmax 1 (ln (1 / delta))).

(* Lemma 14 for smoothness exponent r, where w is the sum of sigma_t^r. The first two fail with probability
   3 delta, and the paper's second display, the last here, with probability delta. *)
Definition lemma14_sharp_bound (b v w r C delta : R) :=
  bernstein b v (ln (1 / delta)) + Rpower (2 * C * w + 4 / 3 * C * Rpower b r * ln (1 / delta)) (1 / r).
Definition lemma14_first_bound (b v w r C delta : R) :=
  2 * b * (ln (1 / delta) + 3 / 2) / 3 + sqrt (2 * v * ln (1 / delta))
  + Rpower (2 * C * w + 7 / 3 * C * Rpower b r * ln (1 / delta)) (1 / r).
Definition lemma14_bound (b w r C delta : R) :=
  5 * C * b * ln (3 / delta) + 4 * Rpower (C * w) (1 / r) * sqrt (ln (3 / delta)).

(** Clipped sums. B bounds the weights, s1 = sum |b_t| G_t^p, s2 = sum b_t^2 G_t^p, sr = sum |b_t|^r G_t^p. *)

Definition lemma8_bound (B s1 s2 tau p delta : R) :=
  4 * B * tau * ln (3 / delta) + s1 / Rpower tau (p - 1) + 2 * sqrt (ln (3 / delta) * (s2 * Rpower tau (2 - p))).
Definition lemma9_bound (B s1 sr tau p r C delta : R) :=
  10 * C * B * tau * ln (3 / delta) + s1 / Rpower tau (p - 1)
  + 4 * Rpower (C * (sr * Rpower tau (r - p))) (1 / r) * sqrt (ln (3 / delta)).
Definition lemma9_sharp_bound (B s1 s2 tau p C delta : R) :=
  bias_constant p * s1 / Rpower tau (p - 1) + pinelis_bound (2 * B * tau) (kappa C * (s2 * Rpower tau (2 - p))) C delta.

(** Algorithm 1 (nsgd) and Algorithm 2 (nigt) *)

Definition k_3 (T delta C : R) := 10 * C * ln (3 * T / delta) + 4 * sqrt (C * ln (3 * T / delta)) + 1.
Definition k_6 (T delta C : R) := 10 * ln (3 * T / delta) + 4 * sqrt (C * ln (3 * T / delta)) + 1.
Definition k_sharp (T delta p alpha C : R) :=
  (1 + Rpower alpha (1 / p)) * ln (2 * T / delta) / 3
  + sqrt (2 * C * kappa C * ln (2 * T / delta) / (2 - alpha)) + bias_constant p.

(* The largest discounted sum of noise terms of norm at most r, where the latest has the extra share zeta. *)
Definition noise_peak (T delta r alpha zeta C : R) :=
  let top := 1 - zeta + zeta / alpha in let x := ln (2 * T / delta) in
  top * r * x / 3 + sqrt (2 * C * kappa C * (alpha * top ^ 2 + ((1 - zeta) * (1 - alpha)) ^ 2 / (2 - alpha)) * x).

(* psi, which bounds the mean square of such sums over time, if none exceeds peak. *)
Definition noise_mean_square (T delta r peak alpha C : R) :=
  let beta := 1 - alpha in let l := ln (2 / delta) in
  let a0 := C * kappa C + l * (2 * beta * r * peak + C * r ^ 2) / (3 * alpha * T) in
  let a1 := 2 * C ^ 2 * kappa C * r ^ 2 in let a2 := l / (2 * alpha * T) in
  let a3 := 2 - alpha in let a4 := 8 * beta ^ 2 in
  (a0 * a3 + 2 * a2 * a4 + 2 * sqrt (a2 * (a0 * a3 * a4 + a2 * a4 ^ 2 + a1 * a3 ^ 2))) / a3 ^ 2.
Definition noise_average (T delta r alpha C : R) :=
  let peak := noise_peak T (delta / 2) r alpha 0 C in Rmin peak (sqrt (noise_mean_square T delta r peak alpha C)).

(* The constant of Theorems 2 and 5 that does not grow with log T, once alpha T is large. *)
Definition k_log_free (T delta p alpha C : R) := bias_constant p + noise_average T delta (1 + Rpower alpha (1 / p)) alpha C.

Definition nsgd_drift (L eta alpha : R) := L * eta / alpha.
Definition nsgd_drift_sharp (L eta alpha : R) := (1 - alpha) * L * eta / alpha.
Definition nigt_drift (rho eta alpha : R) := rho * eta ^ 2 / alpha ^ 2.
Definition nigt_drift_sharp (rho eta alpha : R) := (1 - alpha) * rho * eta ^ 2 / (2 * alpha ^ 2).

Definition clip_level (G alpha p : R) := G / Rpower alpha (1 / p).
Definition error_level (A G K alpha p : R) := A + G * K * Rpower alpha (1 - 1 / p).
Definition tracking_error (t : nat) (alpha G E : R) := (1 - alpha) ^ t * G + E.
Definition burn_in (G E alpha : R) := ln (G / E) / alpha.

Definition average_bound (T alpha eta G L gap E : R) :=
  gap / (eta * T) + L * eta / 2 + 2 * G * (1 - alpha) / (alpha * T) + 2 * E.

(* H, the bound at the smallest momentum among the times t0..T. *)
Definition best_bound (T t0 eta G L gap E : R) :=
  (gap + G * eta * (t0 - 1)) / (eta * (T - t0 + 1)) + 4 * E + L * eta / 2.

(* From these sizes of the momentum up, a step lowers F. *)
Definition descent_threshold (eta L E : R) := 12 * E + L * eta.
Definition descent_threshold_sharp (eta L E : R) := 4 * E + L * eta.

(* The bound at the corollaries' witness, for the threshold theta. *)
Definition witness_bound (T t0 eta G L gap E theta : R) := Rmax (theta + 2 * E) (best_bound T t0 eta G L gap E).

Definition nsgd_alpha (T p b : R) := b / Rpower T (p / (3 * p - 2)).
Definition nsgd_eta (T p s : R) := s / Rpower T ((2 * p - 1) / (3 * p - 2)).
Definition nigt_alpha (T p b : R) := b / Rpower T (2 * p / (5 * p - 3)).
Definition nigt_eta (T p s : R) := s / Rpower T ((3 * p - 1) / (5 * p - 3)).

Definition theorem2_bound (T p delta G L gap b s C : R) :=
  let alpha := nsgd_alpha T p b in let eta := nsgd_eta T p s in
  average_bound T alpha eta G L gap (error_level (nsgd_drift L eta alpha) G (k_3 T delta C) alpha p).
Definition theorem2_sharp_bound (T p delta G L gap b s C : R) :=
  let alpha := nsgd_alpha T p b in let eta := nsgd_eta T p s in
  average_bound T alpha eta G L gap (error_level (nsgd_drift_sharp L eta alpha) G (k_sharp T delta p alpha C) alpha p).
Definition theorem5_bound (T p delta G L rho gap b s C : R) :=
  let alpha := nigt_alpha T p b in let eta := nigt_eta T p s in
  average_bound T alpha eta G L gap (error_level (nigt_drift rho eta alpha) G (k_6 T delta C) alpha p).
Definition theorem5_sharp_bound (T p delta G L rho gap b s C : R) :=
  let alpha := nigt_alpha T p b in let eta := nigt_eta T p s in
  average_bound T alpha eta G L gap (error_level (nigt_drift_sharp rho eta alpha) G (k_sharp T delta p alpha C) alpha p).

(** Two norms, where the dual norm is at most Lambda times the second, and the p-th moments are G^p and S^p *)

(* chi, the factor by which the number of steps grows. *)
Definition dimension_factor (Lambda S G : R) := (Lambda * S / G) ^ 2.
Definition two_norm_range (p alpha chi : R) := (1 + Rpower (chi * alpha) (1 / p)) / sqrt chi.
Definition k_two_norms (T delta p alpha zeta chi C : R) := bias_constant p + noise_peak T delta (two_norm_range p alpha chi) alpha zeta C.
Definition k_two_norms_log_free (T delta p alpha chi C : R) := bias_constant p + noise_average T delta (two_norm_range p alpha chi) alpha C.

(* The bounds on the average and at the best step, for a direction that attains the share omega of the norm. *)
Definition inexact_average_bound (T alpha eta omega G L gap E : R) :=
  (gap / (eta * T) + L * eta / 2 + (1 + omega) * (G * (1 - alpha) / (alpha * T) + E)) / omega.
Definition inexact_best_bound (T t0 eta omega G L gap E : R) := (best_bound T t0 eta G L gap E - 2 * E) / omega + 2 * E.

(** Rounding. Each step of Algorithm 1 errs by at most eps_m in the momentum and eps_w in the iterate. *)

Definition rounded_drift (L eta alpha eps_m eps_w : R) := nsgd_drift_sharp L (eta + eps_w) alpha + eps_m / alpha.
Definition rounded_average_bound (T alpha eta eps_w G L gap E : R) :=
  (gap / T + L * (eta + eps_w) ^ 2 / 2 + 2 * eta * (G * (1 - alpha) / (alpha * T) + E)) / (eta - eps_w).

(* eps_m and eps_w for the Euclidean step on n entries, whose format has the unit roundoff u and the least normal
   number N. A computed norm has the relative error r, and the first iterate has the norm start. *)
Definition momentum_roundoff (n u N r alpha tau : R) :=
  (3 * u * tau + (2 * r + 6 * u) * alpha * tau + 5 * u * N * sqrt n) / (1 - 3 * u / alpha).
Definition iterate_roundoff (n u N r T eta start : R) :=
  (u * (start + eta * T) + (2 * r + 5 * u) * eta + 3 * u * N * sqrt n) / (1 - u * T).

(* r, for squares that are added with the unit roundoff u, by blocks of 4096 and chunks of 16 blocks. *)
Definition norm_roundoff (n u : R) := (Rmin n 4096 + n / 65536 + 20) * u.

(* The most that a step adds to one entry of the iterate. *)
Definition longest_move (u N r eta : R) := (1 + 2 * r + 5 * u) * eta + 2 * u * N.

(* Theorem 2 with those errors. It needs 3 u < alpha, u T < 1 and eps_w < eta. *)
Definition theorem2_rounded_bound (T p alpha eta G L gap K n u N r start : R) :=
  let eps_m := momentum_roundoff n u N r alpha (clip_level G alpha p) in let eps_w := iterate_roundoff n u N r T eta start in
  rounded_average_bound T alpha eta eps_w G L gap (error_level (rounded_drift L eta alpha eps_m eps_w) G K alpha p).

(** Online learning. D is the diameter, and v the sum of the squared losses or hint errors. *)

Definition adagrad_bound (D v : R) := sqrt 2 * D * sqrt v.

(* Coin betting with initial wealth eps, for losses of norm at most G and a comparator of norm U. *)
Definition coin_betting_bound (T G eps U v : R) :=
  G * eps + G * U * sqrt ((T + 1) * ln (1 + PI * (T + 1) ^ 2 * U ^ 2 / (2 * eps ^ 2))) + U * adagrad_bound 2 v.

(* What the noise term stays below at all times t at once, where s is the sum of the squared weights. *)
Definition noise_margin (t delta b D s : R) := b * D * sqrt (2 * ln (t * (t + 1) / delta) * s).

(* Bounds on the gap of the optimistic conversion. G1 is the first gradient's norm, N the sum of
   t^2 |xi_t - xi_(t-1)|^2, and M the noise term. The first needs smoothness on the domain only. *)
Definition optimistic_bound (T L D G1 N M : R) :=
  (sqrt 2 * D * (G1 + 2 * L * D * sqrt (T - 1) + sqrt N) + M) / (T * (T + 1) / 2).
Definition optimistic_fast_bound (T L D G1 N M : R) :=
  (4 * L * D ^ 2 + sqrt 2 * D * (G1 + sqrt N) + M) / (T * (T + 1) / 2).

(* The same for a hint from a second gradient, where N sums t^2 times the squared difference of the two noises. *)
Definition look_ahead_bound (T L D G1 N M : R) :=
  ((3 * sqrt 2 + 2 * sqrt 6) * L * D ^ 2 + 3 / sqrt 2 * D * (G1 + sqrt N) + M) / (T * (T + 1) / 2).

(* The classic conversion with the last gradient as the hint, where N sums the squared changes of the noise. *)
Definition hinted_batch_bound (T L D G1 N M : R) :=
  ((3 / sqrt 2 + sqrt 6) * L * D ^ 2 + 3 / sqrt 2 * D * (G1 + sqrt N) + M) / T.

(* The same, if the learner's t-th move is at most k / sqrt t. *)
Definition stable_batch_bound (T L D G1 k N M : R) := (sqrt 2 * D * (G1 + L * k * sqrt (1 + ln T) + sqrt N) + M) / T.

(* The coupled method. z is z0 plus the sum of A_t |g_t|^2, and N is the sum of A_t |xi_t|^2. *)
Definition accelerated_bound (T L B c k z0 z N M : R) :=
  (c * B * sqrt z0 - (c - sqrt 2 * k) * B * sqrt z + L * c ^ 2 * B ^ 2 * ln (z / z0) / 2
   + c * B * sqrt (ln (z / z0) * N) + M) / (T * (T + 1) / 2).

(* Its mean for c = 2 and z0 = 1, where the gradient and its noise have the second moments G^2 and sigma^2.
   The last needs no smoothness. *)
Definition accelerated_log (T G : R) := ln (1 + G ^ 2 * (T * (T + 1) * (T + 2) / 6)).
Definition accelerated_mean_bound (T L D G sigma : R) :=
  (4 * D + 4 * L * D ^ 2 * accelerated_log T G) / (T * (T + 1)) + 2 * sigma * D * sqrt (accelerated_log T G / T).
Definition accelerated_rough_bound (T D G : R) := (sqrt (8 / 3) + 2 * sqrt (accelerated_log T G)) * D * G / sqrt T.

(* Clipping for the anytime conversion. The bound is for unit weights; others multiply it by T alpha_T / A_T. *)
Definition anytime_log (t delta : R) := ln (2 * t * (t + 1) / delta).
Definition anytime_clip_level (t p delta G : R) := G * Rpower (t / anytime_log t delta) (1 / p).
Definition clipped_anytime_bound (T p delta G D : R) :=
  (p + 4.6) * G * D * Rpower (anytime_log T delta / T) ((p - 1) / p).
