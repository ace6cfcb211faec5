(* The look-ahead conversion takes its hint from a second gradient, asked for where x would go if the
   learner stood still. Smoothness on the domain alone then gives the rate T^(-2), plus noise. *)
From Tailbound Require Export Optimistic.

(* A lower Riemann sum for the integral of sqrt, for terms that are at most b. *)
Lemma root_sum (m : nat -> R) b T : (forall t, m (S t) ^ 2 <= b ^ 2) ->
  let P := sum (fun t => m t ^ 2) in
  2 / 3 * sqrt (Rmax (P T - b ^ 2) 0) ^ 3 <= sum (fun t => sqrt (P (pred t)) * m t ^ 2) T.
Proof.
  intros Hm P. pose proof (pow2_ge_0 b). induction T as [|t IH]; [cbn [P sum]; rewrite Rmax_right, sqrt_0; lra|].
  cbn [sum pred]. specialize (Hm t). pose proof (pow2_ge_0 (m (S t))). assert (0 <= P t) by apply sum_sq_nonneg.
  change (P (S t)) with (P t + m (S t) ^ 2). set (p := Rmax _ 0) in IH. set (q := Rmax _ 0).
  assert (Order : 0 <= p /\ 0 <= q <= P t /\ q - p <= m (S t) ^ 2) by (unfold p, q, Rmax; repeat destruct (Rle_dec _ _); lra).
  destruct Order as (Hp & Hq & Gap). rewrite <- (sqrt_sq p), <- (sqrt_sq q) in Gap by lra. times (sqrt q) Gap.
  pose proof (sqrt_le_1_alt _ _ (proj2 Hq)) as Top. times (m (S t) ^ 2) Top.
  assert (0 <= (sqrt q - sqrt p) ^ 2 * (sqrt q + 2 * sqrt p)) by sign. lra.
Qed.

Lemma cubic_peak L D z : 0 < L -> 0 < D -> 0 <= z -> 3 / 2 * D * z - z ^ 3 / (24 * L ^ 2 * D) <= 2 * sqrt 3 * L * D ^ 2.
Proof.
  intros. set (s := 2 * sqrt 3 * L * D). assert (0 < s) by (unfold s; sign).
  replace (24 * L ^ 2 * D) with (2 * s ^ 2 / D) by (unfold s; rewrite !Rpow_mult_distr, sqrt_sq by lra; field; lra).
  replace (2 * sqrt 3 * L * D ^ 2) with (s * D) by (unfold s; ring).
  assert (Slack : 0 <= D * (z - s) ^ 2 * (z + 2 * s) / (2 * s ^ 2)) by sign.
  apply Rminus_le, Ropp_le_cancel. rewrite Ropp_0. eapply Rle_trans; [exact Slack|]. right. field. lra.
Qed.

Lemma sum_shift f n : sum f (S n) = f 1%nat + sum (fun t => f (S t)) n.
Proof. induction n; cbn [sum] in *; lra. Qed.

Section LookAhead.
Context {H : Hilbert}.
Variables (W : H -> Prop) (D : R) (F : H -> R) (grad : H -> H) (L : R) (g g' w x : nat -> H) (u : H).

(* Where the hint for round t+1 is asked for. The answer is g' (t+1). *)
Definition ahead (t : nat) : H := x t ⊕ INR (S t) / sum INR (S t) ⊙ (w t ⊖ x t).

(* The noise in the hint for round t. Round 1 has no hint. *)
Definition hint_noise (t : nat) : H := match t with S (S k) => g' t ⊖ grad (ahead (S k)) | _ => origin end.

Hypotheses (HW : convex_set W) (HD : diameter W D) (D0 : 0 < D) (Hu : W u) (Hx : averages INR w x).
Hypothesis Hw : optimistic_adagrad W D (fun t => INR t ⊙ g t) (fun t => INR t ⊙ g' t) w.
Hypotheses (HF : convex_on W F grad) (Lip : lipschitz_on W grad L) (L0 : 0 < L).

Let G1 := ‖grad (w 1%nat)‖.
Let noise t := INR t ⊙ (g t ⊖ grad (x t) ⊖ hint_noise t).
Let error t := INR t ⊙ g t ⊖ INR t ⊙ g' t.
Let inside := learner_inside _ _ _ _ _ Hw.

(* The part of the hint error in round t+1 that the learner's own movement explains. *)
Let m t := Rmin (2 * L * ‖w t ⊖ w (S t)‖) (‖error (S t)‖).

Lemma explained_range t : 0 <= m t <= 2 * L * ‖w t ⊖ w (S t)‖ /\ m t <= ‖error (S t)‖.
Proof. repeat split; [apply Rmin_glb; sign|apply Rmin_l|apply Rmin_r]. Qed.

Lemma error_split t : (1 <= t)%nat -> ‖error (S t)‖ <= m t + ‖noise (S t)‖.
Proof.
  intros Ht. unfold m. apply Rmin_case; [|pose proof (norm_nonneg (noise (S t))); lra].
  eapply Rle_trans; [apply (norm_split (INR (S t) ⊙ (grad (x (S t)) ⊖ grad (ahead t))) (noise (S t)))|].
  { unfold error, noise. destruct t; [lia|]. cbn [hint_noise]. vector. }
  apply Rplus_le_compat_r.
  pose proof (pos_INR t). pose proof (average_inside INR w x Hx W HW inside) as In.
  assert (Share : INR (S t) / sum INR (S t) = 2 / (INR t + 2)) by (rewrite linear_weights, S_INR; field; lra).
  assert (U : 2 / (INR t + 2) <= 1) by (apply div_le; lra).
  pose proof (Lip (x (S t)) (ahead t) (In (S t) ltac:(lia))) as Near.
  lapply Near; [clear Near; intros Near|apply HW; auto; rewrite Share; sign].
  replace (x (S t) ⊖ ahead t) with (INR (S t) / sum INR (S t) ⊙ (w (S t) ⊖ w t)) in Near
    by (unfold ahead; rewrite (averages_step _ _ _ Hx); generalize (INR (S t) / sum INR (S t)); intros; vector).
  rewrite Share, norm_scale_pos, (norm_sym (w _)) in Near by sign. rewrite norm_scale_pos, S_INR by sign.
  apply Rle_trans with ((INR t + 2) * (L * (2 / (INR t + 2) * ‖w t ⊖ w (S t)‖))); [|right; field; lra].
  apply Rmult_le_compat; sign.
Qed.

Theorem look_ahead T : (1 <= T)%nat ->
  F (x T) - F u <= look_ahead_bound (INR T) L D G1 (squares noise T) (noise_term grad INR g x w u T).
Proof.
  intros HT. apply linear_weights_gap; [easy|]. destruct T as [|T]; [lia|].
  pose proof (anytime_conversion INR w x Hx F grad g u W HW HF inside Hu (S T)) as Gap.
  pose proof (adaptive_regret_core W HW D _ _ w (/ 2) u T D0 HD Hw Hu ltac:(lra)) as Regret.
  cbv beta zeta in Regret. fold error in Regret. rewrite Rinv_inv in Regret. unfold adagrad_bound in Regret.
  set (P := sum (fun t => m t ^ 2)). assert (P0 : forall t, 0 <= P t) by (intros; apply sum_sq_nonneg).
  set (z := sqrt (Rmax (P T - (2 * L * D) ^ 2) 0)). assert (z0 : 0 <= z) by apply sqrt_pos.
  assert (Size : sqrt (squares error (S T)) <= G1 + 2 * L * D + z + sqrt (squares noise (S T))).
  { eapply Rle_trans; [apply (sum_minkowski (fun t => match t with 1%nat => G1 | _ => m (pred t) end) (fun t => ‖noise t‖))|].
    - intros [|[|t]] Ht; [lia| |]; (split; [sign|]); [|apply error_split; lia]. apply norm_split.
      unfold error, noise. rewrite (learner_hint _ _ _ _ _ Hw), (average_first _ _ _ Hx). simpl. vector.
    - apply Rplus_le_compat_r. rewrite sum_shift, (sum_ext _ (fun t => m t ^ 2)) by (intros [|t] ?; [lia|easy]). fold (P T).
      assert (0 <= G1) by apply norm_nonneg. apply sqrt_le_of_sq; [sign|].
      assert (P T - (2 * L * D) ^ 2 <= z ^ 2) by (unfold z; rewrite sqrt_sq; [apply Rmax_l|apply Rmax_r]).
      assert (0 <= G1 * z + G1 * L * D * 2 + L * D * z * 2) by sign. lra. }
  assert (Credit : sqrt 2 / (4 * L ^ 2 * D) * (2 / 3 * z ^ 3) <= sum (fun t => adaptive D error t * ‖w t ⊖ w (S t)‖ ^ 2) T).
  { eapply Rle_trans; [apply Rmult_le_compat_l; [sign|apply root_sum]|].
    - intros t. apply pow_incr. pose proof (explained_range (S t)).
      pose proof (HD _ _ (inside (S t) ltac:(lia)) (inside (S (S t)) ltac:(lia))) as Near. times L Near. lra.
    - rewrite <- sum_scale. apply sum_le. intros [|t] Ht; [lia|]. cbn [pred].
      apply Rle_trans with (sqrt 2 / (4 * L ^ 2 * D) * (sqrt (squares error (S t)) * (2 * L * ‖w (S t) ⊖ w (S (S t))‖) ^ 2));
        [|right; unfold adaptive; field; lra].
      apply Rmult_le_compat_l, Rmult_le_compat; [sign..|apply sqrt_le_1_alt|apply pow_incr, explained_range].
      unfold squares. rewrite sum_shift, <- (Rplus_0_l (sum _ t)) at 1. apply Rplus_le_compat; [sign|].
      apply sum_le. intros i _. apply pow_incr. pose proof (explained_range i). lra. }
  pose proof (cubic_peak L D z L0 D0 z0) as Peak. times (sqrt 2) Peak. times (sqrt 2 * D) Size.
  replace (sqrt 2 / _ * _) with (4 * sqrt 2 * (z ^ 3 / (24 * L ^ 2 * D))) in Credit by (field; lra).
  replace (3 / sqrt 2) with (3 / 2 * sqrt 2) by (rewrite <- (sqrt_sq 2) at 1 by lra; field; sign).
  replace 6 with (2 * 3) by ring. rewrite sqrt_mult by lra. lra.
Qed.

End LookAhead.
