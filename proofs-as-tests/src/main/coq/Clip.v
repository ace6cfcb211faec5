(* The clip, its bias and variance, and the cost of centring. *)
From Tailbound Require Export Trees Formulas.

Lemma bias_constant_pos p : 0 < bias_constant p.
Proof. unfold bias_constant. sign. Qed.
#[export] Hint Resolve bias_constant_pos : sign.

Lemma bias_constant_le_1 p : 1 < p -> bias_constant p <= 1.
Proof.
  intros. apply div_le; [sign|]. rewrite Rmult_1_l.
  apply Rle_trans with (Rpower p (p - 1)); [apply Rle_Rpower_l|apply Rle_Rpower]; lra.
Qed.

Lemma kappa_range C : 1 <= C -> 1 <= kappa C <= 4.
Proof. intros. unfold kappa, Rmin. destruct (Rle_dec C 4); lra. Qed.

(* The tangent to a^p at a = p tau / (p-1) crosses zero at tau. *)
Lemma overshoot a tau p : 1 < p -> 0 < tau -> a - tau <= bias_constant p / Rpower tau (p - 1) * pw a p.
Proof.
  intros Hp Ht. set (b := p * tau / (p - 1)). assert (Hb : 0 < b) by (unfold b; sign).
  assert (E : pw b (p - 1) = pw p (p - 1) * pw tau (p - 1) / pw (p - 1) (p - 1)).
  { rewrite <- pw_mult by lra. replace (p * tau) with (b * (p - 1)) by (unfold b; field; lra).
    rewrite pw_mult by lra. field. apply Rgt_not_eq, pw_gt. lra. }
  eapply Rle_trans; [|apply Rmult_le_compat_l; [sign|apply (pw_tangent a b p); lra]].
  unfold bias_constant. rewrite <- (pw_pos p p), (pw_pred p p), (pw_pred b p), E, !pw_pos by lra.
  right. unfold b. field. sign.
Qed.

Section Clip.
Context {V : Normed}.

Definition clip (tau : R) (v : V) : V := if Rle_dec (‖v‖) tau then v else tau / ‖v‖ ⊙ v.

Theorem clip_norms tau v : 0 < tau -> ‖clip tau v‖ = Rmin (‖v‖) tau /\ ‖clip tau v ⊖ v‖ = Rmax (‖v‖ - tau) 0.
Proof.
  intros Ht. unfold clip. destruct (Rle_dec (‖v‖) tau).
  - rewrite Rmin_left, Rmax_right, <- (@norm_origin V) by lra. split; f_equal. vector.
  - rewrite Rmin_right, Rmax_left, norm_sym by lra.
    replace (v ⊖ tau / ‖v‖ ⊙ v) with ((‖v‖ - tau) / ‖v‖ ⊙ v) by vector.
    rewrite !norm_scale_pos by sign. split; field; lra.
Qed.

Lemma clip_le tau v : 0 < tau -> ‖clip tau v‖ <= tau /\ ‖clip tau v‖ <= ‖v‖.
Proof. intros Ht. rewrite (proj1 (clip_norms tau v Ht)). split; [apply Rmin_r|apply Rmin_l]. Qed.

Context {Z : Type} (m : law Z).
Implicit Types X : Z -> V.

Theorem clip_bias X tau p : 1 < p -> 0 < tau ->
  ‖vmean m (fun z => clip tau (X z)) ⊖ vmean m X‖ <= bias_constant p / Rpower tau (p - 1) * mean m (fun z => pw (‖X z‖) p).
Proof.
  intros Hp Ht. rewrite <- vmean_sub, <- mean_scale. eapply Rle_trans; [apply vmean_norm|]. apply mean_le. intros z.
  rewrite (proj2 (clip_norms tau _ Ht)). apply Rmax_lub; [now apply overshoot|sign].
Qed.

Lemma clip_moment X tau p r : 0 <= p <= r -> 0 < tau ->
  mean m (fun z => pw (‖clip tau (X z)‖) r) <= Rpower tau (r - p) * mean m (fun z => pw (‖X z‖) p).
Proof.
  intros Hp Ht. rewrite <- mean_scale. apply mean_le. intros z. destruct (clip_le tau (X z) Ht) as [A B].
  eapply Rle_trans; [apply (pw_bounded _ tau p); lra|]. rewrite (pw_pos tau), Rmult_comm by easy.
  apply Rmult_le_compat_l; [sign|apply pw_le; lra].
Qed.

Theorem clip_variance X tau p : 0 <= p <= 2 -> 0 < tau ->
  mean m (fun z => ‖clip tau (X z)‖ ^ 2) <= Rpower tau (2 - p) * mean m (fun z => pw (‖X z‖) p).
Proof.
  intros. eapply Rle_trans; [|now apply clip_moment]. apply mean_le. intros. rewrite pw_2; sign.
Qed.

(* In any norm, centring costs at most a factor 2^r. *)
Theorem centring_any_norm X r : 1 <= r ->
  mean m (fun z => pw (‖X z ⊖ vmean m X‖) r) <= pw 2 r * mean m (fun z => pw (‖X z‖) r).
Proof.
  intros Hr. set (mu := vmean m X).
  assert (Jensen : pw (‖mu‖) r <= mean m (fun z => pw (‖X z‖) r)).
  { eapply Rle_trans; [apply pw_le, vmean_norm; lra|now apply mean_pw]. }
  eapply Rle_trans; [apply (mean_affine _ _ (pw 2 r / 2 * pw (‖mu‖) r) (pw 2 r / 2) (fun z => pw (‖X z‖) r))|].
  - intros z. set (c := (‖X z‖ + ‖mu‖) / 2). assert (Hc : 0 <= c) by (unfold c; sign).
    apply Rle_trans with (pw (2 * c) r); [apply pw_le; [|pose proof (norm_sub (X z) mu); unfold c]; lra|].
    assert (Convex : 2 * pw c r <= pw (‖X z‖) r + pw (‖mu‖) r).
    { pose proof (pw_tangent (‖X z‖) c r Hr Hc). pose proof (pw_tangent (‖mu‖) c r Hr Hc). unfold c in *. lra. }
    rewrite pw_mult by lra. times (pw 2 r) Convex. lra.
  - times (pw 2 r) Jensen. lra.
Qed.

(* The paper's proof of Lemma 9 takes this factor to be 1, which Refutations.v shows to be wrong. *)
Theorem centring X C : smooth V 2 C ->
  mean m (fun z => ‖X z ⊖ vmean m X‖ ^ 2) <= kappa C * mean m (fun z => ‖X z‖ ^ 2).
Proof.
  intros [N HN]. unfold kappa. apply Rmin_case.
  - set (x := -1 ⊙ vmean m X).
    eapply Rle_trans; [apply (mean_affine2 _ _ (‖x‖ ^ 2) (2 * ‖x‖) (fun z => N x (X z)) C (fun z => ‖X z‖ ^ 2))|].
    + intros z. unfold sub. rewrite add_comm. apply (smooth_square HN).
    + rewrite (vmean_linear m (N x)) by apply HN. replace (vmean m X) with (-1 ⊙ x) by (unfold x; vector).
      rewrite (proj2 (smooth_linear _ _ _ HN x)), (smooth_attains _ _ _ HN). pose proof (pow2_ge_0 (‖x‖)). lra.
  - pose proof (centring_any_norm X 2 ltac:(lra)) as H. rewrite pw_2 in H by lra.
    rewrite !(mean_ext m (fun z => pw _ 2) _ (fun z => pw_2 _ (norm_nonneg _))) in H. lra.
Qed.
End Clip.
