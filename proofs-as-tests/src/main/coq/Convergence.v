(* Theorems 2, 3, 5, 6 and Corollaries 4, 7, from the assumptions on the problem to the probability bound. *)
From Tailbound Require Export Pathwise Noise.
From Tailbound Require Import Calculus.

(* The paper's constants are larger than the sharp ones, which is why one proof serves both. *)
Theorem constants_ordered T delta p alpha C : 1 <= T -> 0 < delta < 1 -> 1 < p -> 0 < alpha <= 1 -> 1 <= C ->
  1 <= k_sharp T delta p alpha C /\ k_sharp T delta p alpha C <= k_6 T delta C <= k_3 T delta C.
Proof.
  intros HT Hd Hp Ha HC. unfold k_sharp, k_6, k_3. pose proof (log_levels T delta HT Hd) as Logs.
  assert (Low : 2 / 3 <= ln (2 * T / delta)).
  { eapply Rle_trans; [apply ln_2_lower|apply ln_le; [|apply le_div]; lra]. }
  set (x := ln (2 * T / delta)) in *. set (D := ln (3 * T / delta)) in *.
  assert (Root : 0 < Rpower alpha (1 / p) <= 1).
  { split; [sign|]. rewrite <- (pw_one (1 / p)) at 2. rewrite <- pw_pos by lra. apply pw_le; sign. }
  pose proof (kappa_range C HC). pose proof (bias_constant_le_1 p Hp). pose proof (bias_constant_pos p).
  assert (Hk : 1 <= C * kappa C <= 4 * C) by nra.
  assert (4 / 5 <= sqrt (2 * C * kappa C * x / (2 - alpha))).
  { rewrite <- (sqrt_pow2 (4 / 5)) by lra. apply sqrt_le_1_alt, le_div; nra. }
  assert (sqrt (2 * C * kappa C * x / (2 - alpha)) <= 4 * sqrt (C * D)).
  { assert (0 <= C * D) by sign. apply sqrt_le_of_sq; [sign|]. rewrite Rpow_mult_distr, sqrt_sq by easy.
    apply div_le; [lra|]. assert (C * kappa C * x <= 4 * C * D) by (apply Rmult_le_compat; lra). nra. }
  assert (x <= (1 + Rpower alpha (1 / p)) * x <= 2 * x) by nra. assert (D <= C * D) by nra. lra.
Qed.

Lemma nsgd_drifts L eta alpha : 0 <= L -> 0 < eta -> 0 < alpha -> nsgd_drift_sharp L eta alpha <= nsgd_drift L eta alpha.
Proof. intros. unfold nsgd_drift_sharp, nsgd_drift. assert (0 <= alpha * L * eta / alpha) by sign. lra. Qed.

Lemma nigt_drifts rho eta alpha : 0 <= rho -> 0 < alpha -> nigt_drift_sharp rho eta alpha <= nigt_drift rho eta alpha.
Proof.
  intros. assert (0 <= nigt_drift rho eta alpha) by (unfold nigt_drift; sign).
  replace (nigt_drift_sharp rho eta alpha) with ((1 - alpha) / 2 * nigt_drift rho eta alpha)
    by (unfold nigt_drift_sharp, nigt_drift; field; lra). nra.
Qed.

Section Convergence.
Context {B : DualPair} {Z : Type}.
Variables (P : tree Z) (F : primal B -> R) (grad : primal B -> dual B) (oracle : primal B -> Z -> dual B).
Variables (w1 : primal B) (G p L rho gap C : R) (T : nat) (delta : R).

(* Everything that is assumed. Witnesses.v shows that it can be met. *)
Record setting (a : method) : Prop := {
  setting_norm : smooth (dual B) 2 C;
  setting_objective : regular a F grad L rho;
  setting_oracle : heavy_tailed P oracle grad G p;
  setting_gap : forall v, F w1 - F v <= gap;
  setting_horizon : (1 <= T)%nat;
  setting_level : 0 < delta < 1 }.

Let w a alpha eta := iterates a oracle w1 alpha eta (clip_level G alpha p).
Let m a alpha eta := momenta a oracle w1 alpha eta (clip_level G alpha p).

(* The three events. t0 is any whole time from the end of burn-in on. *)
Definition small_on_average a alpha eta bound (h : list Z) : Prop := average_gradient grad T (w a alpha eta h) <= bound.

Definition tracks_after_burn_in a alpha eta E (h : list Z) : Prop :=
  forall t0, (1 <= t0)%nat -> burn_in G E alpha <= INR t0 -> tracks F grad G L gap eta E T (m a alpha eta h) (w a alpha eta h) t0.

Definition good_last_iterate a alpha eta E (h : list Z) : Prop :=
  forall t0, (1 <= t0)%nat -> burn_in G E alpha <= INR t0 -> ends_well F grad G L gap eta E T (m a alpha eta h) (w a alpha eta h) t0.

Definition guarantees a alpha eta E : Prop :=
  likely P T delta (fun h =>
    small_on_average a alpha eta (average_bound (INR T) alpha eta G L gap E) h /\
    tracks_after_burn_in a alpha eta E h /\ good_last_iterate a alpha eta E h).

(* All the conclusions hold on one event, for any step sizes and any constants from the sharp ones up. *)
Theorem convergence a alpha eta A K : setting a -> 0 < alpha <= 1 -> 0 < eta ->
  sharp_drift a L rho eta alpha <= A -> k_sharp (INR T) delta p alpha C <= K ->
  guarantees a alpha eta (error_level A G K alpha p).
Proof.
  intros [HV HF HO Gap HT Hd] Ha He HA HK. pose proof HO as [_ _ HG Hp].
  eapply likely_imp; [apply (momentum_noise P oracle grad G p C alpha
    (fun k => ask a alpha (state_after a oracle w1 alpha eta (clip_level G alpha p) k)) HO HV Ha T delta HT Hd)|].
  cbv beta. intros h Hh Small. set (E := error_level A G K alpha p). set (tau := clip_level G alpha p) in *.
  pose proof (is_run a oracle w1 alpha eta tau h) as Run. rewrite Hh in Run.
  pose proof (oracle_gradient _ _ _ _ _ HO) as Bounded.
  pose proof (sharp_drift_nonneg a grad L rho alpha eta (regular_varies HF) Ha (Rlt_le _ _ He)).
  destruct (constants_ordered (INR T) delta p alpha C (le_INR _ _ HT) Hd (proj1 Hp) Ha (smooth_ge_1 HV)) as [K1 _].
  destruct (clip_level_balance G alpha p HG (proj1 Ha) (proj1 Hp)) as (Ht & _ & Unit & _). fold tau in Ht, Unit.
  assert (0 < alpha * tau) by sign.
  times (G * Rpower alpha (1 - 1 / p)) HK. times (G * Rpower alpha (1 - 1 / p)) K1.
  assert (Step : alpha * tau <= E) by (unfold E, error_level; lra). assert (E0 : 0 < E) by lra.
  assert (Quiet : forall t, (1 <= t <= T)%nat -> sharp_drift a L rho eta alpha +
    ‖noise grad alpha (gradients a oracle w1 alpha eta tau h) (queries a oracle w1 alpha eta tau h) t‖ <= E).
  { intros t Hle. unfold E, error_level. eapply Rle_trans; [apply Rplus_le_compat_l, (Small t Hle)|lra]. }
  assert (Drop : F (w a alpha eta h 1%nat) - F (w a alpha eta h (S T)) <= gap) by (unfold w; now rewrite iterates_1).
  split; [|split; intros t0 ? ?].
  - eapply average_gradient_pathwise; eauto. rewrite <- sum_const. now apply sum_le.
  - eapply tracking_pathwise; eauto.
  - eapply last_iterate_pathwise; eauto. intros t _. eapply Rle_trans; [|exact Step].
    apply Rmult_le_compat_l; [lra|now apply gradients_clipped].
Qed.

Definition nsgd_level alpha eta := error_level (nsgd_drift L eta alpha) G (k_3 (INR T) delta C) alpha p.
Definition nigt_level alpha eta := error_level (nigt_drift rho eta alpha) G (k_6 (INR T) delta C) alpha p.
Definition sharp_level a alpha eta := error_level (sharp_drift a L rho eta alpha) G (k_sharp (INR T) delta p alpha C) alpha p.

Lemma sharp_guarantees a alpha eta : setting a -> 0 < alpha <= 1 -> 0 < eta -> guarantees a alpha eta (sharp_level a alpha eta).
Proof. intros. apply convergence; auto; lra. Qed.

Lemma paper_constants a alpha : setting a -> 0 < alpha <= 1 ->
  k_sharp (INR T) delta p alpha C <= k_6 (INR T) delta C <= k_3 (INR T) delta C.
Proof.
  intros [HV _ [_ _ _ Hp] _ HT Hd] Ha. apply (constants_ordered _ _ _ _ _ (le_INR _ _ HT) Hd (proj1 Hp) Ha (smooth_ge_1 HV)).
Qed.

Lemma nsgd_guarantees alpha eta : setting Nsgd -> 0 < alpha <= 1 -> 0 < eta -> guarantees Nsgd alpha eta (nsgd_level alpha eta).
Proof.
  intros S Ha He. pose proof (paper_constants _ _ S Ha). apply convergence; auto; [|lra].
  apply nsgd_drifts; [apply S|lra..].
Qed.

Lemma nigt_guarantees alpha eta : setting Nigt -> 0 < alpha <= 1 -> 0 < eta -> guarantees Nigt alpha eta (nigt_level alpha eta).
Proof.
  intros S Ha He. pose proof (paper_constants _ _ S Ha). apply convergence; auto; [|lra].
  apply nigt_drifts; [now apply S|lra].
Qed.

Ltac part_of H := intros; eapply likely_imp; [apply H; eauto|intros h _ All; apply All].

(** Theorems 2 and 5, under the paper's schedules. b must be small enough that alpha <= 1. *)

Section Schedules.
Variables b s : R.
Hypotheses (b0 : 0 < b) (s0 : 0 < s).

Theorem theorem_2 : setting Nsgd -> nsgd_alpha (INR T) p b <= 1 ->
  likely P T delta (small_on_average Nsgd (nsgd_alpha (INR T) p b) (nsgd_eta (INR T) p s)
    (theorem2_bound (INR T) p delta G L gap b s C)).
Proof. part_of (nsgd_guarantees (nsgd_alpha (INR T) p b) (nsgd_eta (INR T) p s)); unfold nsgd_alpha, nsgd_eta; sign. Qed.

Theorem theorem_2_sharp : setting Nsgd -> nsgd_alpha (INR T) p b <= 1 ->
  likely P T delta (small_on_average Nsgd (nsgd_alpha (INR T) p b) (nsgd_eta (INR T) p s)
    (theorem2_sharp_bound (INR T) p delta G L gap b s C)).
Proof. part_of (sharp_guarantees Nsgd (nsgd_alpha (INR T) p b) (nsgd_eta (INR T) p s)); unfold nsgd_alpha, nsgd_eta; sign. Qed.

Theorem theorem_5 : setting Nigt -> nigt_alpha (INR T) p b <= 1 ->
  likely P T delta (small_on_average Nigt (nigt_alpha (INR T) p b) (nigt_eta (INR T) p s)
    (theorem5_bound (INR T) p delta G L rho gap b s C)).
Proof. part_of (nigt_guarantees (nigt_alpha (INR T) p b) (nigt_eta (INR T) p s)); unfold nigt_alpha, nigt_eta; sign. Qed.

Theorem theorem_5_sharp : setting Nigt -> nigt_alpha (INR T) p b <= 1 ->
  likely P T delta (small_on_average Nigt (nigt_alpha (INR T) p b) (nigt_eta (INR T) p s)
    (theorem5_sharp_bound (INR T) p delta G L rho gap b s C)).
Proof. part_of (sharp_guarantees Nigt (nigt_alpha (INR T) p b) (nigt_eta (INR T) p s)); unfold nigt_alpha, nigt_eta; sign. Qed.

End Schedules.

(** Theorems 3 and 6 and their corollaries, for any step sizes. Rates.v inserts the schedules. *)

Variables alpha eta : R.
Hypotheses (Ha : 0 < alpha <= 1) (He : 0 < eta).

Theorem theorem_3 : setting Nsgd -> likely P T delta (tracks_after_burn_in Nsgd alpha eta (nsgd_level alpha eta)).
Proof. part_of (nsgd_guarantees alpha eta). Qed.

Theorem theorem_3_sharp : setting Nsgd -> likely P T delta (tracks_after_burn_in Nsgd alpha eta (sharp_level Nsgd alpha eta)).
Proof. part_of (sharp_guarantees Nsgd alpha eta). Qed.

Theorem corollary_4 : setting Nsgd -> likely P T delta (good_last_iterate Nsgd alpha eta (nsgd_level alpha eta)).
Proof. part_of (nsgd_guarantees alpha eta). Qed.

Theorem corollary_4_sharp : setting Nsgd -> likely P T delta (good_last_iterate Nsgd alpha eta (sharp_level Nsgd alpha eta)).
Proof. part_of (sharp_guarantees Nsgd alpha eta). Qed.

Theorem theorem_6 : setting Nigt -> likely P T delta (tracks_after_burn_in Nigt alpha eta (nigt_level alpha eta)).
Proof. part_of (nigt_guarantees alpha eta). Qed.

Theorem theorem_6_sharp : setting Nigt -> likely P T delta (tracks_after_burn_in Nigt alpha eta (sharp_level Nigt alpha eta)).
Proof. part_of (sharp_guarantees Nigt alpha eta). Qed.

Theorem corollary_7 : setting Nigt -> likely P T delta (good_last_iterate Nigt alpha eta (nigt_level alpha eta)).
Proof. part_of (nigt_guarantees alpha eta). Qed.

Theorem corollary_7_sharp : setting Nigt -> likely P T delta (good_last_iterate Nigt alpha eta (sharp_level Nigt alpha eta)).
Proof. part_of (sharp_guarantees Nigt alpha eta). Qed.

End Convergence.
