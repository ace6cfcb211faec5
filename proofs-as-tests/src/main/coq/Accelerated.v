(* The coupled method: the anytime conversion, followed each round by an adaptive gradient step. *)
From Tailbound Require Export Optimistic.

Section Accelerated.
Context {H : Hilbert}.
Variables (F : H -> R) (grad : H -> H) (L B c z0 : R) (g w x y : nat -> H) (u : H).

Definition energy (t : nat) : R := z0 + sum (fun i => sum INR i * ‖g i‖ ^ 2) t.

Hypotheses (HF : globally_smooth F grad L) (B0 : 0 < B) (c0 : 0 <= c) (z0_pos : 0 < z0).
Hypothesis query : forall t, x (S t) = y t ⊕ INR (S t) / sum INR (S t) ⊙ (w (S t) ⊖ y t).
Hypothesis step : forall t, y (S t) = x (S t) ⊖ c * B / sqrt (energy (S t)) ⊙ g (S t).

Let N := sum (fun t => sum INR t * ‖g t ⊖ grad (x t)‖ ^ 2).
Let M := noise_term grad INR g x w u.

Lemma energy_pos t : 0 < energy t.
Proof. unfold energy. sign. Qed.
Hint Resolve energy_pos : sign.

Lemma energy_step t : sum INR (S t) * ‖g (S t)‖ ^ 2 = energy (S t) - energy t.
Proof. unfold energy. cbn [sum]. ring. Qed.

Lemma coupling T : convex_on (fun _ => True) F grad -> sum INR T * (F (y T) - F u)
  <= regret (fun t => INR t ⊙ g t) w u T + M T + sum (fun t => sum INR t * (F (y t) - F (x t))) T.
Proof.
  intros Convex. unfold M. rewrite regret_and_noise. induction T as [|t IH]; cbn [sum]; [lra|].
  assert (0 <= sum INR t) by sign. assert (0 < INR (S t)) by (apply lt_0_INR; lia).
  pose proof (Convex u (x (S t)) I I) as A. times (INR (S t)) A.
  pose proof (Convex (y t) (x (S t)) I I) as A'. times (sum INR t) A'.
  assert (Move : sum INR t ⊙ (x (S t) ⊖ y t) = INR (S t) ⊙ (w (S t) ⊖ x (S t))) by (rewrite query; cbn [sum]; vector).
  apply (f_equal (inner (grad (x (S t))))) in Move. revert IH A A' Move. bilinear. lra.
Qed.

Lemma energy_log T : sum (fun t => sum INR t * ‖g t‖ ^ 2 / energy t) T <= ln (energy T / z0).
Proof.
  rewrite ln_quotient by sign. replace z0 with (energy 0) by (unfold energy; simpl; ring).
  rewrite <- (telescope (fun t => ln (energy t))). apply sum_le. intros [|t] Ht; [lia|]. rewrite energy_step. cbn [pred].
  pose proof (ln_tangent (energy t / energy (S t)) ltac:(sign)) as E. rewrite ln_quotient in E by sign.
  replace (_ / _) with (1 - energy t / energy (S t)) by (field; sign). lra.
Qed.

Lemma energy_root T : sqrt (energy T) - sqrt z0 <= sum (fun t => sum INR t * ‖g t‖ ^ 2 / sqrt (energy t)) T.
Proof.
  replace z0 with (energy 0) by (unfold energy; simpl; ring).
  rewrite <- (telescope (fun t => sqrt (energy t))). apply sum_le. intros [|t] Ht; [lia|]. cbn [pred].
  assert (Up : sqrt (energy t) <= sqrt (energy (S t))).
  { apply sqrt_le_1_alt. assert (0 <= sum INR (S t) * ‖g (S t)‖ ^ 2) by sign. pose proof (energy_step t). lra. }
  rewrite energy_step. apply le_div; [sign|]. times (sqrt (energy t)) Up.
  pose proof (sqrt_sq (energy t) ltac:(sign)). pose proof (sqrt_sq (energy (S t)) ltac:(sign)). lra.
Qed.

Lemma gradient_steps T : sum (fun t => sum INR t * (F (y t) - F (x t))) T
  <= - (c * B) * (sqrt (energy T) - sqrt z0) + L * c ^ 2 * B ^ 2 * ln (energy T / z0) / 2 + c * B * sqrt (ln (energy T / z0) * N T).
Proof.
  pose proof (global_L _ _ _ HF) as HL. pose proof (energy_log T) as Log. pose proof (energy_root T) as Root.
  set (a t := sqrt (sum INR t) * ‖g t‖ / sqrt (energy t)). set (b t := sqrt (sum INR t) * ‖g t ⊖ grad (x t)‖).
  assert (Cross : sum (fun t => a t * b t) T <= sqrt (ln (energy T / z0) * N T)).
  { eapply Rle_trans; [apply sum_cauchy|]. rewrite <- sqrt_mult by sign. apply sqrt_le_1_alt, Rmult_le_compat; [sign..| |].
    - eapply Rle_trans; [|exact Log]. apply sum_le. intros. unfold a, Rdiv. rewrite !Rpow_mult_distr, pow_inv, !sqrt_sq by sign. lra.
    - apply sum_le. intros. unfold b. rewrite Rpow_mult_distr, sqrt_sq by sign. lra. }
  apply Rle_trans with (sum (fun t => - (c * B) * (sum INR t * ‖g t‖ ^ 2 / sqrt (energy t))
    + L * c ^ 2 * B ^ 2 / 2 * (sum INR t * ‖g t‖ ^ 2 / energy t) + c * B * (a t * b t)) T).
  - apply sum_le. intros [|t] Ht; [lia|]. rewrite step. unfold a, b.
    pose proof (smooth_step F grad L (x (S t)) (g (S t)) (c * B / sqrt (energy (S t))) HF) as Down.
    pose proof (cauchy_schwarz H (g (S t)) (g (S t) ⊖ grad (x (S t)))) as CS.
    replace (g (S t) · _) with (‖g (S t)‖ ^ 2 - grad (x (S t)) · g (S t)) in CS by (bilinear; lra).
    unfold Rdiv in Down. rewrite Rpow_mult_distr, pow_inv, sqrt_sq in Down by sign.
    times (sum INR (S t)) Down. times (sum INR (S t) * (c * B / sqrt (energy (S t)))) CS.
    pose proof (f_equal (Rmult (c * B * ‖g (S t)‖ * ‖g (S t) ⊖ grad (x (S t))‖ / sqrt (energy (S t)))) (sqrt_sq (sum INR (S t)) ltac:(sign))).
    unfold Rdiv in *. lra.
  - rewrite !sum_plus, !sum_scale. times (c * B) Root. times (c * B) Cross. times (L * c ^ 2 * B ^ 2) Log. lra.
Qed.

(* For any learner with an adaptive regret bound. With c >= sqrt 2 k, the gradient steps cancel the regret. *)
Theorem accelerated_any_learner k T : 0 <= k -> (1 <= T)%nat ->
  regret (fun t => INR t ⊙ g t) w u T <= k * B * sqrt (squares (fun t => INR t ⊙ g t) T) ->
  F (y T) - F u <= accelerated_bound (INR T) L B c k z0 (energy T) (N T) (M T).
Proof.
  intros Hk HT Regret. apply linear_weights_gap; [easy|]. pose proof (coupling T (global_convex _ _ _ HF)). pose proof (gradient_steps T).
  enough (S : sqrt (squares (fun t => INR t ⊙ g t) T) <= sqrt 2 * sqrt (energy T)) by (times (k * B) S; lra).
  rewrite <- sqrt_mult by sign. apply sqrt_le_1_alt. unfold energy.
  enough (squares (fun t => INR t ⊙ g t) T <= 2 * sum (fun i => sum INR i * ‖g i‖ ^ 2) T) by lra.
  rewrite <- sum_scale. apply sum_le. intros t _. rewrite norm_scale_pos, linear_weights by sign.
  assert (0 <= INR t * ‖g t‖ ^ 2) by sign. lra.
Qed.

Theorem accelerated W T : convex_set W -> diameter W B -> adagrad W B (fun t => INR t ⊙ g t) w -> W u -> (1 <= T)%nat ->
  F (y T) - F u <= accelerated_bound (INR T) L B c (sqrt 2) z0 (energy T) (N T) (M T).
Proof. intros. apply accelerated_any_learner; [sign|easy|now apply (adagrad_regret W)]. Qed.

(* Without smoothness a gradient step may raise F, but by no more than the slope G times its length. *)
Lemma rough_steps G T : 0 <= G -> (forall a b, F a - F b <= G * ‖a ⊖ b‖) ->
  sum (fun t => sum INR t * (F (y t) - F (x t))) T <= c * B * G * sqrt (ln (energy T / z0) * sum (sum INR) T).
Proof.
  intros HG Slope. set (a t := sqrt (sum INR t) * ‖g t‖ / sqrt (energy t)).
  apply Rle_trans with (c * B * G * sum (fun t => a t * sqrt (sum INR t)) T).
  - rewrite <- sum_scale. apply sum_le. intros [|t] Ht; [lia|]. eapply Rle_trans; [apply Rmult_le_compat_l, Slope; sign|].
    rewrite norm_sym, step. replace (_ ⊖ (_ ⊖ _)) with (c * B / sqrt (energy (S t)) ⊙ g (S t)) by vector.
    rewrite norm_scale_pos, <- (sqrt_sq (sum INR (S t))) at 1 by sign. unfold a. lra.
  - apply Rmult_le_compat_l; [sign|]. eapply Rle_trans; [apply sum_cauchy|].
    rewrite <- sqrt_mult by sign. apply sqrt_le_1_alt, Rmult_le_compat; [sign..| |].
    + eapply Rle_trans; [|apply energy_log]. apply sum_le. intros. unfold a, Rdiv. rewrite !Rpow_mult_distr, pow_inv, !sqrt_sq by sign. lra.
    + apply sum_le. intros. rewrite sqrt_sq by sign. lra.
Qed.

(* With exact gradients and c = 4, the spare half of the gradient steps pays for the logarithm of T. *)
Theorem accelerated_exact W T : convex_set W -> diameter W B -> adagrad W B (fun t => INR t ⊙ g t) w -> W u -> (1 <= T)%nat ->
  c = 4 -> (forall t, g t = grad (x t)) ->
  sum INR T * (F (y T) - F u) <= 4 * B * sqrt z0 + 16 * L * B ^ 2 * (ln (8 * L * B / sqrt z0) - 1).
Proof.
  intros HW HD Hw Hu HT Four Exact. pose proof (accelerated W T HW HD Hw Hu HT) as Gap. pose proof (global_L _ _ _ HF).
  assert (Quiet : N T = 0 /\ M T = 0).
  { unfold N, M, noise_term. clear - Exact. induction T as [|t IH]; cbn [sum]; [lra|]. revert IH. rewrite Exact. bilinear. lra. }
  unfold accelerated_bound in Gap. rewrite (proj1 Quiet), (proj2 Quiet), Rmult_0_r, sqrt_0, sqrt_sqrt, <- linear_weights, Four in Gap by lra.
  assert (0 < sum INR T) by (apply le_INR in HT; simpl in HT; rewrite linear_weights; sign).
  eapply Rle_trans; [apply Rmult_le_compat_l, Gap; lra|]. unfold Rdiv at 1. rewrite <- Rmult_assoc, Rinv_r_simpl_m by lra.
  assert (Half : forall v, 0 < v -> ln v = 2 * ln (sqrt v)) by (intros; rewrite <- (sqrt_sqrt v), ln_mult at 1 by sign; lra).
  pose proof (ln_tangent (sqrt (energy T) / (8 * L * B)) ltac:(sign)) as Tangent. times (16 * L * B ^ 2) Tangent.
  replace (_ * (_ - 1)) with (2 * B * sqrt (energy T) - 16 * L * B ^ 2) in Tangent by (field; lra).
  rewrite !ln_quotient in * by sign. rewrite (Half (energy T)), (Half z0) by sign. lra.
Qed.

(* Nothing projects y_t, but each query undoes as much as the gradient step that follows it can add. *)
Theorem accelerated_stays W t : convex_set W -> (forall t, W (w (S t))) -> exists v, W v /\ ‖y (S t) ⊖ v‖ <= c * B.
Proof.
  intros HW Inside. assert (Short : forall t, ‖y (S t) ⊖ x (S t)‖ <= 2 / (INR t + 2) * (c * B)).
  { clear t. intros t. pose proof (pos_INR t). rewrite norm_sym, step.
    replace (_ ⊖ (_ ⊖ _)) with (c * B ⊙ / sqrt (energy (S t)) ⊙ g (S t)) by vector. rewrite !norm_scale_pos, Rmult_comm by sign.
    apply Rmult_le_compat_r, le_div; [sign..|]. apply Rle_trans with (‖g (S t)‖ * (INR t + 2) / sqrt (energy (S t))); [lra|].
    apply div_le, le_of_sq; [sign..|]. rewrite !Rpow_mult_distr, sqrt_sq by sign. pose proof (energy_step t) as Step.
    rewrite linear_weights, S_INR in Step. pose proof (energy_pos t). assert (0 <= INR t * (INR t + 2) * ‖g (S t)‖ ^ 2) by sign. lra. }
  induction t as [|t (v & Hv & Near)].
  - exists (w 1%nat). split; [easy|]. replace (w 1%nat) with (x 1%nat) by (rewrite query; simpl; vector). specialize (Short O). simpl INR in Short. lra.
  - specialize (Short (S t)). pose proof (pos_INR (S t)). pose proof (query (S t)) as Query. set (s := 2 / _) in Short.
    replace (INR (S (S t)) / _) with s in Query by (unfold s; rewrite linear_weights, (S_INR (S t)); field; lra).
    assert (0 <= s <= 1) by (split; [unfold s; sign|apply div_le; lra]). exists (v ⊕ s ⊙ (w (S (S t)) ⊖ v)). split; [now apply HW|].
    eapply Rle_trans; [apply (norm_split (y (S (S t)) ⊖ x (S (S t))) ((1 - s) ⊙ (y (S t) ⊖ v))); rewrite Query; vector|].
    rewrite norm_scale_pos by lra. times (1 - s) Near. lra.
Qed.

End Accelerated.
