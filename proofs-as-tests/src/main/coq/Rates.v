(* The bounds under the paper's schedules, written as powers of T. *)
From Tailbound Require Export Formulas.

Lemma Rpower_schedule b T e q : 0 < b -> Rpower (b / Rpower T e) q = Rpower b q / Rpower T (e * q).
Proof.
  intros. unfold Rpower at 1. rewrite ln_quotient, ln_Rpower by sign. unfold Rpower, Rdiv.
  rewrite <- exp_Ropp, <- exp_plus. f_equal. ring.
Qed.

Section Rates.
Variables T p G K L rho gap b s : R.
Hypotheses (T0 : 0 < T) (Hp : 1 < p) (G0 : 0 <= G) (b0 : 0 < b) (s0 : 0 < s).

Theorem nsgd_error_rate :
  error_level (nsgd_drift L (nsgd_eta T p s) (nsgd_alpha T p b)) G K (nsgd_alpha T p b) p
  = (L * s / b + G * K * Rpower b (1 - 1 / p)) / Rpower T ((p - 1) / (3 * p - 2)).
Proof.
  unfold error_level, nsgd_drift, nsgd_eta, nsgd_alpha. rewrite Rpower_schedule by easy.
  replace (p / (3 * p - 2) * (1 - 1 / p)) with ((p - 1) / (3 * p - 2)) by (field; lra).
  replace ((2 * p - 1) / (3 * p - 2)) with ((p - 1) / (3 * p - 2) + p / (3 * p - 2)) by lra.
  rewrite Rpower_plus. field. sign.
Qed.

Theorem nigt_error_rate :
  error_level (nigt_drift rho (nigt_eta T p s) (nigt_alpha T p b)) G K (nigt_alpha T p b) p
  = (rho * s ^ 2 / b ^ 2 + G * K * Rpower b (1 - 1 / p)) / Rpower T ((2 * p - 2) / (5 * p - 3)).
Proof.
  unfold error_level, nigt_drift, nigt_eta, nigt_alpha. rewrite Rpower_schedule by easy. set (e := (p - 1) / (5 * p - 3)).
  replace (2 * p / (5 * p - 3) * (1 - 1 / p)) with (e + e) by (unfold e; field; lra).
  replace ((2 * p - 2) / (5 * p - 3)) with (e + e) by (unfold e; lra).
  replace ((3 * p - 1) / (5 * p - 3)) with (e + 2 * p / (5 * p - 3)) by (unfold e; lra).
  rewrite !Rpower_plus. field. sign.
Qed.

Lemma average_rate e e' gamma e'' Z : gamma = 1 - e' -> e'' = 1 - e ->
  average_bound T (b / Rpower T e) (s / Rpower T e') G L gap (Z / Rpower T gamma)
  <= (gap / s + 2 * Z) / Rpower T gamma + L * s / (2 * Rpower T e') + 2 * G / (b * Rpower T e'').
Proof.
  intros -> ->. unfold average_bound. rewrite !Rpower_minus, Rpower_1 by easy. assert (H : 0 <= 2 * G / T) by sign.
  apply Rminus_le. apply Rle_trans with (- (2 * G / T)); [right; field; sign|lra].
Qed.

(* H, when t0 is the first whole time after burn-in and at least half of the run is left. *)
Theorem best_rate t0 eta E burn : 0 < eta -> 0 <= gap -> 0 <= t0 - 1 <= Rmax burn 0 -> T / 2 <= T - t0 + 1 ->
  best_bound T t0 eta G L gap E <= 2 * gap / (eta * T) + 2 * G * Rmax burn 0 / T + 4 * E + L * eta / 2.
Proof.
  intros He Hg [Low High] Half. unfold best_bound. do 2 apply Rplus_le_compat_r. apply div_le; [sign|].
  apply Rle_trans with ((2 * gap / (eta * T) + 2 * G * Rmax burn 0 / T) * (eta * (T / 2))).
  - times (G * eta) High. apply Rle_trans with (gap + G * eta * Rmax burn 0); [lra|right; field; lra].
  - apply Rmult_le_compat_l; [sign|nra].
Qed.

End Rates.

Theorem theorem_2_rate T p delta G L gap b s C : 0 < T -> 1 < p -> 0 <= G -> 0 < b -> 0 < s ->
  theorem2_bound T p delta G L gap b s C
  <= (gap / s + 2 * (L * s / b + G * k_3 T delta C * Rpower b (1 - 1 / p))) / Rpower T ((p - 1) / (3 * p - 2))
     + L * s / (2 * Rpower T ((2 * p - 1) / (3 * p - 2))) + 2 * G / (b * Rpower T ((2 * p - 2) / (3 * p - 2))).
Proof. intros. unfold theorem2_bound. rewrite nsgd_error_rate by easy. apply average_rate; auto; field; lra. Qed.

Theorem theorem_5_rate T p delta G L rho gap b s C : 0 < T -> 1 < p -> 0 <= G -> 0 < b -> 0 < s ->
  theorem5_bound T p delta G L rho gap b s C
  <= (gap / s + 2 * (rho * s ^ 2 / b ^ 2 + G * k_6 T delta C * Rpower b (1 - 1 / p))) / Rpower T ((2 * p - 2) / (5 * p - 3))
     + L * s / (2 * Rpower T ((3 * p - 1) / (5 * p - 3))) + 2 * G / (b * Rpower T ((3 * p - 3) / (5 * p - 3))).
Proof. intros. unfold theorem5_bound. rewrite nigt_error_rate by easy. apply average_rate; auto; field; lra. Qed.
