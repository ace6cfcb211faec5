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

Lemma coupling T : sum INR T * (F (y T) - F u)
  <= regret (fun t => INR t ⊙ g t) w u T + M T + sum (fun t => sum INR t * (F (y t) - F (x t))) T.
Proof.
  unfold M. rewrite regret_and_noise. induction T as [|t IH]; cbn [sum]; [lra|].
  assert (0 <= sum INR t) by sign. assert (0 < INR (S t)) by (apply lt_0_INR; lia).
  pose proof (global_convex _ _ _ HF u (x (S t)) I I) as A. times (INR (S t)) A.
  pose proof (global_convex _ _ _ HF (y t) (x (S t)) I I) as A'. times (sum INR t) A'.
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
  intros Hk HT Regret. apply linear_weights_gap; [easy|]. pose proof (coupling T). pose proof (gradient_steps T).
  enough (S : sqrt (squares (fun t => INR t ⊙ g t) T) <= sqrt 2 * sqrt (energy T)) by (times (k * B) S; lra).
  rewrite <- sqrt_mult by sign. apply sqrt_le_1_alt. unfold energy.
  enough (squares (fun t => INR t ⊙ g t) T <= 2 * sum (fun i => sum INR i * ‖g i‖ ^ 2) T) by lra.
  rewrite <- sum_scale. apply sum_le. intros t _. rewrite norm_scale_pos, linear_weights by sign.
  assert (0 <= INR t * ‖g t‖ ^ 2) by sign. lra.
Qed.

Theorem accelerated W T : convex_set W -> diameter W B -> adagrad W B (fun t => INR t ⊙ g t) w -> W u -> (1 <= T)%nat ->
  F (y T) - F u <= accelerated_bound (INR T) L B c (sqrt 2) z0 (energy T) (N T) (M T).
Proof. intros. apply accelerated_any_learner; [sign|easy|now apply (adagrad_regret W)]. Qed.

End Accelerated.
