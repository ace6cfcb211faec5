(* What Theorems 2, 3, 5, 6 and Corollaries 4, 7 say about one path whose noise M_t stays small.
   Noise.v proves that most paths are like that. *)
From Tailbound Require Export Momentum.

Lemma geometric_sum alpha n : 0 < alpha -> sum (fun t => (1 - alpha) ^ t) n = (1 - alpha) * (1 - (1 - alpha) ^ n) / alpha.
Proof. intros. induction n; simpl; [|rewrite IHn]; field; lra. Qed.

Lemma forgets_start G E alpha t : 0 < G -> 0 < E -> 0 < alpha <= 1 -> burn_in G E alpha <= INR t -> (1 - alpha) ^ t * G <= E.
Proof.
  intros HG HE Ha H. assert (Decay : (1 - alpha) ^ t <= exp (- (alpha * INR t))).
  { clear H. induction t; [simpl; rewrite Rmult_0_r, Ropp_0, exp_0; lra|].
    rewrite S_INR. replace (- _) with (- alpha + - (alpha * INR t)) by ring. rewrite exp_plus.
    cbn [pow]. apply Rmult_le_compat; [sign|sign|apply exp_ineq1_le|easy]. }
  times alpha H. replace (alpha * burn_in G E alpha) with (ln (G / E)) in H by (unfold burn_in; field; lra).
  apply Ropp_le_contravar, exp_le in H. rewrite (exp_Ropp (ln _)), exp_ln in H by sign.
  replace E with (/ (G / E) * G) by (field; lra). nra.
Qed.

(* Summing a descent inequality in which the error at time t is at most (1-alpha)^t G + e t. *)
Lemma average_descent (f size e : nat -> R) T c k q alpha G gap E : (1 <= T)%nat -> 0 < alpha <= 1 -> 0 <= G -> 0 <= k ->
  (forall t, (1 <= t <= T)%nat -> f (S t) <= f t - c * size t + k * ((1 - alpha) ^ t * G + e t) + q) ->
  f 1%nat - f (S T) <= gap -> sum e T <= INR T * E ->
  c * (sum size T / INR T) <= gap / INR T + q + k * (G * (1 - alpha) / (alpha * INR T) + E).
Proof.
  intros HT Ha HG Hk Step Gap Errors. assert (T0 : 0 < INR T) by (apply lt_0_INR; lia).
  assert (Sum : forall n, (n <= T)%nat ->
    c * sum size n <= f 1%nat - f (S n) + k * G * sum (fun t => (1 - alpha) ^ t) n + k * sum e n + INR n * q).
  { induction n; intros Hn; [simpl; lra|]. specialize (IHn ltac:(lia)). specialize (Step (S n) ltac:(lia)). rewrite S_INR. cbn [sum]. lra. }
  specialize (Sum T (le_n T)). rewrite geometric_sum in Sum by lra. times k Errors.
  assert (0 <= k * G * (1 - alpha) * (1 - alpha) ^ T / alpha) by sign.
  apply Rle_trans with ((gap + k * G * (1 - alpha) / alpha + INR T * (k * E + q)) / INR T); [|right; field; lra].
  unfold Rdiv at 1. rewrite <- Rmult_assoc. apply Rmult_le_compat_r; sign.
Qed.

Lemma falls (f : nat -> R) c i j : (i <= j)%nat -> (forall t, (i <= t < j)%nat -> f (S t) <= f t - c) -> f j <= f i - (INR j - INR i) * c.
Proof.
  induction 1 as [|j Hj IH]; intros H; [lra|]. rewrite S_INR. pose proof (H j ltac:(lia)).
  lapply IH; [lra|]. intros. apply H. lia.
Qed.

(* What rises by at most G eta a step before t0 cannot then fall fast for long. *)
Lemma late_descent (f : nat -> R) c G gap eta t0 T : 0 < eta -> f 1%nat - f (S T) <= gap -> (1 <= t0 <= T)%nat ->
  (forall t, (1 <= t < t0)%nat -> f (S t) <= f t - - (G * eta)) -> (forall t, (t0 <= t <= T)%nat -> f (S t) <= f t - eta * c) ->
  c <= (gap + G * eta * (INR t0 - 1)) / (eta * (INR T - INR t0 + 1)).
Proof.
  intros He Gap [Start End] Early%falls Late; [|easy]. pose proof (falls f _ t0 (S T) ltac:(lia) (fun t Ht => Late t ltac:(lia))) as Fall.
  apply le_INR in End. rewrite S_INR in Fall. simpl INR in Early. apply le_div; [sign|lra].
Qed.

(* During burn-in only the bound on the gradient limits the rise of F. *)
Lemma step_rise {B : DualPair} F (grad : primal B -> dual B) G eta w d : is_gradient F grad -> (forall v, ‖grad v‖ <= G) ->
  0 <= eta -> ‖d‖ <= 1 -> F (w ⊖ eta ⊙ d) <= F w - - (G * eta).
Proof.
  intros Grad Bound He Unit. set (u := - eta ⊙ d).
  destruct (MVT_cor2 _ _ 0 1 Rlt_0_1 (fun s _ => along_line F (fun v => ⟨grad v, u⟩) u (fun v => Grad v u) w s)) as (s & Mean & _).
  replace (w ⊕ 0 ⊙ u) with w in Mean by vector. replace (w ⊕ 1 ⊙ u) with (w ⊖ eta ⊙ d) in Mean by (unfold u; vector).
  set (v := w ⊕ s ⊙ u) in *. unfold u in Mean. rewrite pairing_scale_r in Mean.
  pose proof (holder_unit (grad v) _ Unit) as P. apply abs_le in P. specialize (Bound v). nra.
Qed.

Section Pathwise.
Context {B : DualPair}.
Variables (F : primal B -> R) (grad : primal B -> dual B) (G L gap eta E : R) (T : nat).
Variables (m : nat -> dual B) (w : nat -> primal B).

Definition average_gradient : R := sum (fun t => ‖grad (w t)‖) T / INR T.

Definition smallest_momentum (t0 s : nat) : Prop :=
  (t0 <= s <= T)%nat /\ forall t, (t0 <= t <= T)%nat -> ‖m s‖ <= ‖m t‖.

(* The conclusions of Theorems 3 and 6. The paper's threshold is 12 E + L eta; 4 E + L eta is enough. *)
Record tracks (t0 : nat) : Prop := {
  tracks_error t : (t0 <= t <= T)%nat -> ‖m t ⊖ grad (w t)‖ <= 2 * E;
  tracks_descent t : (t0 <= t <= T)%nat -> 12 * E + L * eta <= ‖m t‖ ->
    F (w (S t)) <= F (w t) - eta * ‖m t‖ / 2 - 4 * eta * E;
  tracks_small t : (t0 <= t <= T)%nat -> ‖m t‖ < 12 * E + L * eta -> ‖grad (w t)‖ < 14 * E + L * eta;
  tracks_descent_sharp t : (t0 <= t <= T)%nat -> 4 * E + L * eta <= ‖m t‖ -> F (w (S t)) <= F (w t) - eta * ‖m t‖ / 2;
  tracks_small_sharp t : (t0 <= t <= T)%nat -> ‖m t‖ < 4 * E + L * eta -> ‖grad (w t)‖ < 6 * E + L * eta;
  tracks_best s : smallest_momentum t0 s -> ‖grad (w s)‖ <= best_bound (INR T) (INR t0) eta G L gap E }.

(* The corollaries' witness: the last time after burn-in at which the momentum is below theta, or the time
   of the smallest momentum if there is none. *)
Definition witness (t0 : nat) (theta : R) (s : nat) : Prop :=
  ((t0 <= s <= T)%nat /\ ‖m s‖ < theta /\ forall t, (s < t <= T)%nat -> theta <= ‖m t‖) \/
  (smallest_momentum t0 s /\ theta <= ‖m s‖).

(* The conclusion of Corollaries 4 and 7, for every threshold from 4 E + L eta up. *)
Definition ends_well (t0 : nat) : Prop :=
  forall theta s, 4 * E + L * eta <= theta -> witness t0 theta s ->
  F (w T) <= F (w s) /\ ‖grad (w s)‖ <= Rmax (theta + 2 * E) (best_bound (INR T) (INR t0) eta G L gap E).

Theorem witness_exists t0 theta : (t0 <= T)%nat -> exists s, witness t0 theta s.
Proof.
  unfold witness, smallest_momentum. induction 1 as [|n Hn [s IH]].
  - exists t0. destruct (Rlt_le_dec (‖m t0‖) theta); [left|right]; repeat split; auto; try lia.
    intros t Ht. replace t with t0 by lia. lra.
  - destruct (Rlt_le_dec (‖m (S n)‖) theta); [exists (S n); left; repeat split; auto; lia|].
    destruct IH as [(Hs & Low & Later)|((Hs & Least) & High)].
    + exists s. left. repeat split; auto; try lia. intros t Ht. destruct (Nat.eq_dec t (S n)) as [->|]; [easy|apply Later; lia].
    + destruct (Rle_lt_dec (‖m s‖) (‖m (S n)‖)); [exists s|exists (S n)]; right; repeat split; auto; try lia;
        intros t Ht; (destruct (Nat.eq_dec t (S n)) as [->|]; [|specialize (Least t ltac:(lia))]); lra.
Qed.

Variables (a : method) (rho alpha : R) (g : nat -> dual B) (x : nat -> primal B).
Hypotheses (HF : regular a F grad L rho) (Ha : 0 < alpha <= 1) (He : 0 < eta) (G0 : 0 < G) (E0 : 0 < E).
Hypothesis Hrun : run a alpha eta T g m w x.
Hypothesis gradient_bound : forall v, ‖grad v‖ <= G.
Hypothesis gap_bound : F (w 1%nat) - F (w (S T)) <= gap.

Lemma error_by_noise t : (1 <= t <= T)%nat ->
  ‖m t ⊖ grad (w t)‖ <= (1 - alpha) ^ t * G + (sharp_drift a L rho eta alpha + ‖noise grad alpha g x t‖).
Proof.
  intros Ht. pose proof (error_parts grad alpha g m w x G t (proj2 Ha) (gradient_bound _)). destruct t as [|t]; [lia|].
  pose proof (momentum_drift a grad L rho alpha eta (regular_varies HF) Ha (Rlt_le _ _ He) T g m w x Hrun t ltac:(lia)).
  pose proof (sharp_drift_nonneg a grad L rho alpha eta (regular_varies HF) Ha (Rlt_le _ _ He)).
  assert (0 <= sharp_drift a L rho eta alpha * (1 - alpha) ^ t) by sign. lra.
Qed.

(* Theorems 2 and 5 need the noise to be small only on average. *)
Theorem average_gradient_pathwise : (1 <= T)%nat ->
  sum (fun t => sharp_drift a L rho eta alpha + ‖noise grad alpha g x t‖) T <= INR T * E ->
  average_gradient <= average_bound (INR T) alpha eta G L gap E.
Proof.
  intros HT Mean. assert (T0 : 0 < INR T) by (apply lt_0_INR; lia). apply Rmult_le_reg_l with eta; [easy|].
  eapply Rle_trans; [apply (average_descent (fun t => F (w t))) with (k := 2 * eta) (q := L * eta ^ 2 / 2) (alpha := alpha) (G := G)
    (6 := gap_bound) (7 := Mean); auto; try lra|right; unfold average_bound; field; lra].
  intros t Ht. pose proof (error_by_noise t Ht) as M. times eta M. destruct HF as [Grad Lip L0 _].
  pose proof (descent_lemma F grad L eta (w t) _ (m t) Grad Lip L0 ltac:(lra) (direction_norm _) (direction_attains _)) as D.
  rewrite <- (run_step _ _ _ _ _ _ _ _ Hrun) in D by lia. lra.
Qed.

Hypothesis quiet : forall t, (1 <= t <= T)%nat -> sharp_drift a L rho eta alpha + ‖noise grad alpha g x t‖ <= E.

(* (M3) *)
Theorem momentum_error t : (1 <= t <= T)%nat -> ‖m t ⊖ grad (w t)‖ <= (1 - alpha) ^ t * G + E.
Proof. intros Ht. pose proof (quiet t Ht). pose proof (error_by_noise t Ht). lra. Qed.

Variable t0 : nat.
Hypotheses (t0_pos : (1 <= t0)%nat) (t0_late : burn_in G E alpha <= INR t0).

Lemma late_error t : (t0 <= t <= T)%nat -> ‖m t ⊖ grad (w t)‖ <= 2 * E.
Proof.
  intros Ht. pose proof (momentum_error t ltac:(lia)). pose proof (le_INR t0 t ltac:(lia)).
  pose proof (forgets_start G E alpha t G0 E0 Ha). lra.
Qed.

Lemma late_gradient t : (t0 <= t <= T)%nat -> ‖grad (w t)‖ <= ‖m t‖ + 2 * E.
Proof. intros Ht. apply late_error in Ht. rewrite norm_sym in Ht. pose proof (norm_near (grad (w t)) (m t)). lra. Qed.

Lemma late_step t c : (t0 <= t <= T)%nat -> c <= ‖m t‖ - 2 * E - L * eta / 2 -> F (w (S t)) <= F (w t) - eta * c.
Proof.
  intros Ht Hc. destruct HF as [Grad Lip L0 _]. rewrite (run_step _ _ _ _ _ _ _ _ Hrun) by lia.
  pose proof (descent_by_estimate F grad L eta (w t) _ (m t) Grad Lip L0 ltac:(lra) (direction_norm _) (direction_attains _)).
  apply late_error in Ht. times eta Ht. times eta Hc. lra.
Qed.

Lemma best_gradient s : smallest_momentum t0 s -> ‖grad (w s)‖ <= best_bound (INR T) (INR t0) eta G L gap E.
Proof.
  intros [Hs Least]. pose proof (late_gradient s Hs). unfold best_bound.
  enough (‖m s‖ - 2 * E - L * eta / 2 <= (gap + G * eta * (INR t0 - 1)) / (eta * (INR T - INR t0 + 1))) by lra.
  apply (late_descent (fun t => F (w t))); auto; [lia|..]; intros t Ht.
  - rewrite (run_step _ _ _ _ _ _ _ _ Hrun) by lia. apply (step_rise F grad); [apply HF|easy|lra|apply direction_norm].
  - apply late_step; [lia|]. specialize (Least t Ht). lra.
Qed.

Theorem tracking_pathwise : tracks t0.
Proof.
  split; [exact late_error|..|exact best_gradient]; intros t Ht H; pose proof (late_gradient t Ht); try lra.
  - pose proof (late_step t (‖m t‖ / 2 + 4 * E) Ht). lra.
  - pose proof (late_step t (‖m t‖ / 2) Ht). lra.
Qed.

(* The paper leaves the step at the witness itself uncontrolled. The clip closes that gap: the momentum
   grows by at most alpha tau <= E in one step, so it was already large enough for F not to rise. *)
Theorem last_iterate_pathwise : (forall t, (1 <= t <= T)%nat -> alpha * ‖g t‖ <= E) -> ends_well t0.
Proof.
  intros Clipped theta s Ht W. assert (0 <= L * eta) by (destruct HF; sign).
  assert (Down : (t0 <= s <= T)%nat -> (forall t, (s < t <= T)%nat -> theta <= ‖m t‖) -> F (w T) <= F (w s)).
  { intros Hs Later. enough (F (w T) <= F (w s) - (INR T - INR s) * (eta * 0)) by lra.
    apply (falls (fun t => F (w t))); [lia|]. intros t Hst. apply late_step; [lia|].
    pose proof (norm_split _ _ _ (run_momentum _ _ _ _ _ _ _ _ Hrun t ltac:(lia))) as N. rewrite !norm_scale_pos in N by lra.
    specialize (Later (S t) ltac:(lia)). specialize (Clipped (S t) ltac:(lia)). assert (0 <= alpha * ‖m t‖) by sign. lra. }
  destruct W as [(Hs & Low & Later)|(Least & High)].
  - split; [now apply Down|]. eapply Rle_trans; [|apply Rmax_l]. apply late_gradient in Hs. lra.
  - split; [|eapply Rle_trans; [now apply best_gradient|apply Rmax_r]].
    destruct Least as [Hs Least]. apply Down; [easy|]. intros t ?. specialize (Least t ltac:(lia)). lra.
Qed.

End Pathwise.
