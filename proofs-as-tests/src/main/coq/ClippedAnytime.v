(* The anytime conversion with clipped gradients: a heavy-tailed bound that holds at all times at once. *)
From Tailbound Require Export Anytime Freedman Clip.
From Tailbound Require Import Calculus.

Section Schedule.
Variables p delta G : R.
Hypotheses (Hp : 1 < p <= 2) (Hd : 0 < delta <= 1 / 2) (G0 : 0 < G).

Let lambda t := anytime_log (INR t) delta.
Let tau t := anytime_clip_level (INR t) p delta G.

Lemma time_ge_1 t : (1 <= t)%nat -> 1 <= INR t.
Proof. apply (le_INR 1). Qed.

Lemma log_ge_2 t : (1 <= t)%nat -> 2 <= lambda t.
Proof.
  intros Ht%time_ge_1. apply Rle_trans with (ln (2 ^ 3)); [rewrite ln_pow by lra; pose proof ln_2_lower; simpl; lra|].
  apply ln_le; [lra|apply le_div; nra].
Qed.

Lemma log_step t : (1 <= t)%nat -> 0 <= lambda (S t) - lambda t <= 2 / INR t.
Proof.
  intros Ht%time_ge_1. assert (0 < 2 / INR t) by sign. replace (lambda (S t) - lambda t) with (ln (1 + 2 / INR t)).
  - split; [left; apply ln_pos; lra|]. pose proof (ln_tangent (1 + 2 / INR t)). lra.
  - unfold lambda, anytime_log. rewrite S_INR, <- ln_quotient by sign. f_equal. field. lra.
Qed.

Lemma level_pos t : 0 < tau t.
Proof. unfold tau, anytime_clip_level. sign. Qed.

Lemma level_grows s t : (1 <= s <= t)%nat -> tau s <= tau t.
Proof.
  intros [Hs Hle]. induction Hle as [|t Hle IH]; [lra|]. eapply Rle_trans; [exact IH|]. assert (Ht : (1 <= t)%nat) by lia.
  pose proof (log_ge_2 t Ht). pose proof (time_ge_1 t Ht). destruct (log_step t Ht) as [Up Slow].
  times (INR t) Slow. replace (INR t * (2 / INR t)) with 2 in Slow by (field; lra).
  apply Rmult_le_compat_l; [lra|]. fold (lambda t) (lambda (S t)). apply Rle_Rpower_l; [sign|split; [sign|]].
  apply le_div; [lra|]. replace (_ * _) with (INR t * lambda (S t) / lambda t) by (field; lra).
  apply div_le; [|rewrite S_INR]; lra.
Qed.

(* The level is set so that t G^p = tau^p lambda. *)
Lemma level_balance t e : (1 <= t)%nat -> Rpower (tau t) (e - p) * Rpower G p = Rpower (tau t) e * lambda t / INR t.
Proof.
  intros Ht. pose proof (log_ge_2 t Ht). apply time_ge_1 in Ht. unfold Rminus. rewrite Rpower_plus, Rpower_Ropp.
  replace (Rpower (tau t) p) with (Rpower G p * (INR t / lambda t)); [field; sign|].
  unfold tau, anytime_clip_level. fold (lambda t). rewrite <- Rpower_mult_distr, Rpower_mult by sign.
  replace (1 / p * p) with 1 by (field; lra). now rewrite Rpower_1 by sign.
Qed.

Lemma level_rate t : (1 <= t)%nat -> tau t * lambda t = INR t * G * Rpower (lambda t / INR t) ((p - 1) / p).
Proof.
  intros Ht. pose proof (log_ge_2 t Ht). apply time_ge_1 in Ht. unfold tau, anytime_clip_level. fold (lambda t).
  replace ((p - 1) / p) with (1 + - (1 / p)) by (field; lra). rewrite Rpower_plus, Rpower_1 by sign.
  replace (Rpower (lambda t / INR t) _) with (Rpower (INR t / lambda t) (1 / p)); [field; lra|].
  unfold Rpower. rewrite !ln_quotient by lra. f_equal. ring.
Qed.

Lemma biases_sum T : (1 <= T)%nat -> sum (fun t => tau t * lambda t / INR t) T <= p * (tau T * lambda T).
Proof.
  assert (Pos : forall t, (1 <= t)%nat -> 0 < tau t * lambda t) by (intros t Ht%log_ge_2; pose proof (level_pos t); sign).
  assert (Power : forall t, (1 <= t)%nat -> pw (tau t * lambda t) p = INR t * (Rpower G p * pw (lambda t) (p - 1))).
  { intros t Ht. pose proof (log_ge_2 t Ht). pose proof (level_pos t). pose proof (level_balance t p Ht) as E.
    apply time_ge_1 in Ht. rewrite Rminus_diag_eq, Rpower_O, Rmult_1_l in E by easy.
    rewrite pw_mult, (pw_pred (lambda t)), (pw_pos (tau t)), E by lra. field. lra. }
  induction 1 as [|t Ht IH]; [specialize (Pos _ (le_n 1)); simpl; nra|]. cbn [sum].
  pose proof (Pos t Ht). pose proof (Pos (S t) ltac:(lia)). pose proof (time_ge_1 t Ht). pose proof (log_step t Ht).
  pose proof (Power t Ht) as Old. pose proof (Power (S t) ltac:(lia)) as New. rewrite S_INR in *.
  set (a := tau t * lambda t) in *. set (b := tau (S t) * lambda (S t)) in *.
  enough (b / (INR t + 1) <= p * (b - a)) by lra. apply div_le; [lra|].
  pose proof (pw_tangent a b p ltac:(lra) ltac:(lra)) as Tangent. times (INR t + 1) Tangent.
  assert (M : pw (lambda t) (p - 1) <= pw (lambda (S t)) (p - 1)) by (apply pw_le; lra). times ((INR t + 1) * INR t * Rpower G p) M.
  assert (Ratio : (INR t + 1) * pw a p <= INR t * pw b p) by (rewrite Old, New; lra).
  rewrite (pw_pred b p) in Tangent, Ratio by lra. apply Rmult_le_reg_l with (pw b (p - 1)); [now apply pw_gt|lra].
Qed.

Context {H : Hilbert} {Z : Type}.
Variables (P : tree Z) (W : H -> Prop) (D : R) (F : H -> R) (grad : H -> H) (oracle : H -> Z -> H) (alpha : nat -> R).

(* The learner's point and the average for the round that follows a history. *)
Variables (w x : list Z -> H) (u : H).

Definition clipped (h : list Z) (z : Z) : H := clip (anytime_clip_level (INR (next h)) p delta G) (oracle (x h) z).

(* Along every sequence of outcomes, w is AdaGrad-norm on the clipped gradients and x is its average. *)
Definition clipped_run : Prop := forall omega,
  adagrad W D (fun t => alpha t ⊙ clipped (upto omega (pred t)) (omega t)) (fun t => w (upto omega (pred t))) /\
  averages alpha (fun t => w (upto omega (pred t))) (fun t => x (upto omega (pred t))).

Hypotheses (HW : convex_set W) (HD : diameter W D) (D0 : 0 < D) (Hu : W u) (HF : convex_on W F grad) (Run : clipped_run).
Hypothesis alpha_grows : forall s t, (1 <= s <= t)%nat -> 0 < alpha s <= alpha t.
Hypothesis unbiased : forall h v, W v -> has_mean (P h) (oracle v) (grad v).
Hypothesis moment : forall h v, W v -> below (P h) (fun z => pw (‖oracle v z‖) p) (Rpower G p).

Lemma points_inside h : W (w h) /\ W (x h).
Proof.
  destruct (extends (some_outcome (P [])) h) as [omega E]. destruct (Run omega) as [L A]. rewrite <- (past_all (length h) h), <- E by easy.
  pose proof (learner_inside _ _ _ _ _ L) as In. split; [|apply (average_inside _ _ _ A W HW) with (t := next h); auto];
    [apply (In (next h))|]; unfold next; lia.
Qed.

Let lever h := alpha (next h) ⊙ (u ⊖ w h).
Let swing h z := lever h · clipped h z.
Let slope h := lever h · grad (x h).
Let size h z := ‖alpha (next h) ⊙ clipped h z‖ ^ 2.

Lemma gap_split T h : length h = S T -> sum alpha (S T) * (F (x (past T h)) - F u)
  <= adagrad_bound D (total size h) + (total swing h - accrued slope h).
Proof.
  intros Hh. destruct (extends (some_outcome (P [])) h) as [omega E]. destruct (Run omega) as [L A].
  rewrite <- E by lia. rewrite <- (past_all (S T) h), <- E by lia. unfold accrued. rewrite !total_upto.
  eapply Rle_trans; [apply (anytime_conversion _ _ _ A F grad (fun t => clipped (upto omega (pred t)) (omega t)) u W HW HF
    (learner_inside _ _ _ _ _ L) Hu (S T))|].
  apply Rplus_le_compat.
  - eapply Rle_trans; [apply (adagrad_regret W HW D _ _ u _ D0 HD L Hu)|]. right. f_equal.
    apply sum_ext. intros [|t] Ht; [lia|]. unfold size. now rewrite next_upto.
  - unfold noise_term, swing, slope, lever. generalize (S T). intros n. induction n as [|t IH]; cbn [sum pred]; [lra|].
    rewrite next_upto. revert IH. bilinear. lra.
Qed.

Section Horizon.
Variable T : nat.
Hypothesis HT : (1 <= T)%nat.

Lemma round_bounds h : (length h < T)%nat ->
  0 < alpha (next h) <= alpha T /\ ‖lever h‖ <= alpha T * D /\ (forall z, ‖clipped h z‖ <= tau T) /\
  below (P h) (fun z => ‖clipped h z‖ ^ 2) (tau T ^ 2 * lambda T / INR T).
Proof.
  intros Hh. assert (Hn : (1 <= next h <= T)%nat) by (unfold next; lia). pose proof (alpha_grows _ _ Hn).
  pose proof (level_grows _ _ Hn). pose proof (level_pos (next h)). destruct (points_inside h) as [Hw Hx]. repeat split; try lra.
  - unfold lever. rewrite norm_scale_pos by lra. apply Rmult_le_compat; auto; sign.
  - intros z. apply Rle_trans with (tau (next h)); [now apply clip_le|easy].
  - eapply below_relax; [apply (clip_second_moment _ _ (tau (next h)) p); [lra..|now apply moment]|].
    rewrite <- pw_2, pw_pos, <- level_balance by (easy || lra). apply Rmult_le_compat_r; [sign|apply Rle_Rpower_l; lra].
Qed.

Lemma lever_bounded h v : (length h < T)%nat -> Rabs (lever h · v) <= alpha T * D * ‖v‖.
Proof. intros Hh. eapply Rle_trans; [apply (@holder_abs (self_dual H))|]. apply Rmult_le_compat_r; [sign|now apply round_bounds]. Qed.

Lemma swing_mean h : (length h < T)%nat ->
  below (P h) (swing h) (slope h + alpha T * D * (tau (next h) * lambda (next h) / INR (next h))).
Proof.
  intros Hh. pose proof (alpha_grows T T ltac:(lia)). destruct (points_inside h) as [_ Hx]. pose proof (level_pos (next h)) as Ht.
  apply (below_affine2 0 1 (alpha T * D) (inner_mean (lever h) (unbiased h _ Hx)) (clip_error _ _ _ p _ (proj1 Hp) Ht (moment h _ Hx))); [sign..| |].
  - intros z. pose proof (lever_bounded h (clipped h z ⊖ oracle (x h) z) Hh) as [_ Le]%abs_le.
    change (clip _ _) with (clipped h z). revert Le. unfold swing. generalize (‖clipped h z ⊖ oracle (x h) z‖). intro. bilinear. lra.
  - rewrite Rplus_0_l, Rmult_1_l. apply Rplus_le_compat_l, Rmult_le_compat_l; [sign|].
    rewrite <- (Rpower_1 (tau (next h))) at 2 by easy. rewrite <- level_balance by (unfold next; lia).
    apply Rmult_le_compat_r; [sign|]. replace (1 - p) with (- (p - 1)) by ring. rewrite Rpower_Ropp, <- (Rmult_1_l (/ _)).
    apply Rmult_le_compat_r; [sign|now apply bias_constant_le_1].
Qed.

Lemma swing_total : likely P T (exp (- lambda T)) (fun h => total swing h - accrued slope h <= (p + 13 / 6) * (alpha T * D * tau T) * lambda T).
Proof.
  pose proof (alpha_grows T T ltac:(lia)). pose proof (level_pos T). pose proof (log_ge_2 T HT). pose proof (time_ge_1 T HT).
  set (c := alpha T * D * tau T). assert (0 < c) by (unfold c; sign).
  eapply likely_imp; [apply (freedman_budget P T swing c _ (fun _ => c ^ 2 * lambda T / INR T) swing_mean) with (v := c ^ 2 * lambda T); try sign|].
  - intros h z Hh. eapply Rle_trans; [apply Rle_abs|]. eapply Rle_trans; [now apply lever_bounded|].
    apply Rmult_le_compat_l; [sign|now apply round_bounds].
  - intros h Hh. destruct (round_bounds h Hh) as (_ & _ & _ & Moment). apply (below_affine 0 ((alpha T * D) ^ 2) Moment); [sign| |unfold c; lra].
    intros z. rewrite Rplus_0_l, <- Rpow_mult_distr, <- pow2_abs. apply pow_incr. split; [sign|now apply lever_bounded].
  - cbv beta. intros h Hh Small. specialize (Small T (le_n T)). rewrite past_all, accrued_const, Hh in Small by lia.
    specialize (Small ltac:(right; field; lra)). unfold bernstein, accrued in *. rewrite total_plus, total_scale in Small.
    assert (Bias : total (fun k _ => tau (next k) * lambda (next k) / INR (next k)) h <= p * (tau T * lambda T)).
    { eapply Rle_trans; [|now apply biases_sum]. rewrite <- Hh. apply total_le_sum. intros. lra. }
    times (alpha T * D) Bias. assert (0 <= c * lambda T) by sign.
    enough (sqrt (2 * (c ^ 2 * lambda T) * lambda T) <= 3 / 2 * c * lambda T) by (unfold c in *; lra).
    apply sqrt_le_of_sq; [sign|]. pose proof (pow2_ge_0 (c * lambda T)). lra.
Qed.

Lemma regret_total : likely P T (exp (- lambda T)) (fun h => adagrad_bound D (total size h) <= 12 / 5 * (alpha T * D * tau T) * lambda T).
Proof.
  pose proof (alpha_grows T T ltac:(lia)). pose proof (level_pos T). pose proof (log_ge_2 T HT) as Two. pose proof (time_ge_1 T HT).
  assert (Size : forall h z, (length h < T)%nat -> size h z <= alpha T ^ 2 * ‖clipped h z‖ ^ 2).
  { intros h z Hh. destruct (round_bounds h Hh) as [? _]. unfold size. rewrite norm_scale_pos, Rpow_mult_distr by lra.
    apply Rmult_le_compat_r; [sign|apply pow_incr; lra]. }
  eapply likely_imp; [apply (nonnegative_sum P T size (fun _ => alpha T ^ 2 * (tau T ^ 2 * lambda T / INR T)) (alpha T ^ 2 * tau T ^ 2) 1);
    try (intros; sign)|].
  - intros h z Hh. split; [apply pow2_ge_0|]. eapply Rle_trans; [now apply Size|].
    apply Rmult_le_compat_l; [sign|]. apply pow_incr. split; [sign|now apply round_bounds].
  - intros h Hh. eapply below_under; [apply below_scale; [sign|now apply (round_bounds h)]|intros; now apply Size].
  - intros h Hh Small. specialize (Small T (le_n T)). rewrite past_all, sum_const in Small by lia.
    replace (INR T * _) with (alpha T ^ 2 * tau T ^ 2 * lambda T) in Small by (field; lra).
    apply le_of_sq; [sign|]. unfold adagrad_bound.
    rewrite !Rpow_mult_distr, !sqrt_sq by (lra || (apply total_nonneg; intros; apply pow2_ge_0)).
    times (D ^ 2) Small. assert (0 <= (alpha T * D * tau T) ^ 2 * lambda T) by sign. times ((alpha T * D * tau T) ^ 2 * lambda T) Two. lra.
Qed.

End Horizon.

(* The average x_t is known after t-1 outcomes. The horizon n is arbitrary and the method does not use it. *)
Theorem clipped_anytime n : likely P n delta (fun h => forall t, (1 <= t <= n)%nat ->
  F (x (past (pred t) h)) - F u <= INR t * alpha t / sum alpha t * clipped_anytime_bound (INR t) p delta G D).
Proof.
  eapply likely_level; [apply (likely_union P n n (fun t => exp (- lambda t) + exp (- lambda t)))|].
  - intros t [Ht Hn]. eapply likely_imp; [apply (likely_past P t), likely_and; [easy|apply (swing_total t Ht)|apply (regret_total t Ht)]|].
    cbv beta. intros h Hh [Swing Regret]. pose proof (past_length t h ltac:(lia)) as Len.
    pose proof (level_rate t Ht) as Rate. pose proof (log_ge_2 t Ht). pose proof (level_pos t). pose proof (alpha_grows t t ltac:(lia)).
    destruct t as [|t]; [lia|]. pose proof (gap_split t _ Len) as Gap. cbn [pred].
    replace (past t (past (S t) h)) with (past t h) in Gap
      by (destruct (past_step t h ltac:(lia)) as [z ->]; now rewrite past_cons, (past_all t (past t h)) by (rewrite past_length; lia)).
    assert (A : 0 < sum alpha (S t)).
    { cbn [sum]. apply Rplus_le_lt_0_compat; [|lra]. apply sum_nonneg. intros i Hi. left. apply (alpha_grows i i). lia. }
    apply Rmult_le_reg_l with (sum alpha (S t)); [easy|].
    replace (sum alpha (S t) * (_ * _)) with ((p + 4.6) * (alpha (S t) * D) * (tau (S t) * lambda (S t)))
      by (rewrite Rate; unfold clipped_anytime_bound, lambda; field; lra).
    assert (0 <= alpha (S t) * D * tau (S t) * lambda (S t)) by sign. lra.
  - eapply Rle_trans; [|apply (shares_sum delta n); lra]. apply sum_le. intros t [Ht%time_ge_1 _].
    unfold lambda, anytime_log. rewrite exp_level by sign. right. field. lra.
Qed.

End Schedule.
