(* The clip, its bias and variance, and the cost of centring. *)
From Tailbound Require Export Laws Formulas.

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

Lemma clip_overshoot tau p v : 1 < p -> 0 < tau -> ‖clip tau v ⊖ v‖ <= bias_constant p / Rpower tau (p - 1) * pw (‖v‖) p.
Proof. intros Hp Ht. rewrite (proj2 (clip_norms tau _ Ht)). apply Rmax_lub; [now apply overshoot|sign]. Qed.

Context {Z : Type} (m : law Z).
Implicit Types X : Z -> V.

Lemma clip_error X tau p M : 1 < p -> 0 < tau -> below m (fun z => pw (‖X z‖) p) M ->
  below m (fun z => ‖clip tau (X z) ⊖ X z‖) (bias_constant p / Rpower tau (p - 1) * M).
Proof. intros Hp Ht H. eapply below_under; [apply below_scale, H; sign|]. intros. now apply clip_overshoot. Qed.

Theorem clip_bias X mu nu tau p M : norming V -> 1 < p -> 0 < tau ->
  has_mean m X mu -> has_mean m (fun z => clip tau (X z)) nu -> below m (fun z => pw (‖X z‖) p) M ->
  ‖nu ⊖ mu‖ <= bias_constant p / Rpower tau (p - 1) * M.
Proof. intros HV Hp Ht Mean Clipped H. now apply (mean_distance _ _ _ _ _ HV Clipped Mean), clip_error. Qed.

Lemma clip_moment X tau p r M : 0 <= p <= r -> 0 < tau -> below m (fun z => pw (‖X z‖) p) M ->
  below m (fun z => pw (‖clip tau (X z)‖) r) (Rpower tau (r - p) * M).
Proof.
  intros Hp Ht H. eapply below_under; [apply below_scale, H; sign|]. intros z. destruct (clip_le tau (X z) Ht) as [A B].
  eapply Rle_trans; [apply (pw_bounded _ tau p); lra|]. rewrite (pw_pos tau), Rmult_comm by easy.
  apply Rmult_le_compat_l; [sign|apply pw_le; lra].
Qed.

Theorem clip_second_moment X tau p M : 0 <= p <= 2 -> 0 < tau -> below m (fun z => pw (‖X z‖) p) M ->
  below m (fun z => ‖clip tau (X z)‖ ^ 2) (Rpower tau (2 - p) * M).
Proof. intros Hp Ht H. apply (below_under _ (clip_moment X tau p 2 M Hp Ht H)). intros. rewrite pw_2; sign. Qed.

(* In any norm, centring costs at most a factor 2^r. *)
Theorem centring_any_norm X mu r M : norming V -> 1 <= r -> has_mean m X mu -> below m (fun z => pw (‖X z‖) r) M ->
  below m (fun z => pw (‖X z ⊖ mu‖) r) (pw 2 r * M).
Proof.
  intros HV Hr Mean H. pose proof (mean_pw X mu r M HV Hr Mean H) as Jensen.
  apply (below_affine (pw 2 r / 2 * pw (‖mu‖) r) (pw 2 r / 2) H); [sign| |].
  - intros z. set (c := (‖X z‖ + ‖mu‖) / 2). assert (Hc : 0 <= c) by (unfold c; sign).
    apply Rle_trans with (pw (2 * c) r); [apply pw_le; [|pose proof (norm_sub (X z) mu); unfold c]; lra|].
    assert (Convex : 2 * pw c r <= pw (‖X z‖) r + pw (‖mu‖) r).
    { pose proof (pw_tangent (‖X z‖) c r Hr Hc). pose proof (pw_tangent (‖mu‖) c r Hr Hc). unfold c in *. lra. }
    rewrite pw_mult by lra. times (pw 2 r) Convex. lra.
  - times (pw 2 r) Jensen. lra.
Qed.

(* The paper's proof of Lemma 9 takes this factor to be 1, which Refutations.v shows to be wrong. *)
Theorem centring X mu C M : smooth V 2 C -> has_mean m X mu -> below m (fun z => ‖X z‖ ^ 2) M ->
  below m (fun z => ‖X z ⊖ mu‖ ^ 2) (kappa C * M).
Proof.
  intros HV Mean H. unfold kappa. apply Rmin_case.
  - destruct HV as [N HN]. set (x := -1 ⊙ mu). pose proof (smooth_constant _ _ _ HN). pose proof (smooth_functional HN x) as HD.
    apply (below_affine2 (‖x‖ ^ 2) (2 * ‖x‖) C (Mean _ HD) H); [sign..| |].
    + intros z. unfold sub. rewrite add_comm. apply (smooth_square HN).
    + replace mu with (-1 ⊙ x) by (unfold x; vector). rewrite (functional_scale _ _ _ HD), (smooth_attains _ _ _ HN). nra.
  - eapply below_le; [apply (centring_any_norm X mu 2 M (smooth_norming HV)); [lra|easy|apply (below_under _ H)]|..];
      intros; cbv beta; rewrite pw_2; sign.
Qed.
End Clip.

Theorem clip_variance {V : Normed} {Z} (m : law Z) (X : Z -> V) nu tau p C M : smooth V 2 C -> 0 <= p <= 2 -> 0 < tau ->
  has_mean m (fun z => clip tau (X z)) nu -> below m (fun z => pw (‖X z‖) p) M ->
  below m (fun z => ‖clip tau (X z) ⊖ nu‖ ^ 2) (kappa C * (Rpower tau (2 - p) * M)).
Proof. intros. now apply centring, clip_second_moment. Qed.

Theorem clip_variance_any_norm {V : Normed} {Z} (m : law Z) (X : Z -> V) nu tau p M : norming V -> 0 <= p <= 2 -> 0 < tau ->
  has_mean m (fun z => clip tau (X z)) nu -> below m (fun z => pw (‖X z‖) p) M ->
  below m (fun z => ‖clip tau (X z) ⊖ nu‖ ^ 2) (4 * (Rpower tau (2 - p) * M)).
Proof.
  intros HV Hp Ht Mean Moment. apply (below_le (centring_any_norm m _ nu 2 _ HV ltac:(lra) Mean (clip_moment m X tau p 2 M Hp Ht Moment)));
    intros; rewrite pw_2; sign.
Qed.

(* Centred at the mean of X itself, the clip has the same variance as above, provided that G <= tau.
   So the theorems on the two algorithms never need the clipped vector to have a mean. *)
Section TrueMean.
Context {Z : Type} {V : Normed} (m : law Z).
Variables (X : Z -> V) (mu : V) (G tau p : R).
Hypotheses (Hp : 1 < p <= 2) (HG : 0 < G <= tau).
Hypotheses (Mean : has_mean m X mu) (Moment : below m (fun z => pw (‖X z‖) p) (Rpower G p)).

Let norm_below : below m (fun z => ‖X z‖) G.
Proof. apply (moment_bounds_mean _ p); [lra..|easy]. Qed.

Lemma moment_bounds_centre : norming V -> ‖mu‖ <= G.
Proof. intros HV. exact (mean_norm X mu G HV Mean norm_below). Qed.

Lemma functional_clip D (v : V) : functional D -> D (clip tau v) <= D v + Rmax (‖v‖ - tau) 0.
Proof.
  intros HD. pose proof (functional_le D (clip tau v ⊖ v) HD) as Le.
  rewrite linear_sub, (proj2 (clip_norms tau v ltac:(lra))) in Le by apply HD. lra.
Qed.

Lemma clip_drift D : functional D ->
  below m (fun z => D (clip tau (X z) ⊖ mu)) (bias_constant p / Rpower tau (p - 1) * Rpower G p).
Proof.
  intros HD. apply (below_affine2 (- D mu) 1 1 (Mean D HD) (clip_error m X tau p _ ltac:(lra) ltac:(lra) Moment)); try lra.
  intros z. pose proof (functional_le D (clip tau (X z) ⊖ X z) HD) as Le. rewrite linear_sub in * by apply HD. lra.
Qed.

Lemma clip_product a : 0 <= a -> Rmin a tau * a <= Rpower tau (2 - p) * pw a p.
Proof.
  intros Ha. pose proof (pw_bounded (Rmin a tau) tau (p - 1) 1 ltac:(lra) (Rmin_r _ _)) as H.
  rewrite pw_1, (pw_pos tau) in H by (try apply Rmin_glb; lra). replace (1 - (p - 1)) with (2 - p) in H by ring.
  pose proof (pw_le _ _ (p - 1) ltac:(lra) (Rmin_l a tau)) as A. times (Rpower tau (2 - p)) A.
  rewrite (pw_pred a p) by easy. nra.
Qed.

Lemma clip_quadratic D u C : functional D -> D mu = - u -> 0 <= u -> 1 <= C ->
  below m (fun z => u ^ 2 + 2 * u * D (clip tau (X z)) + C * ‖clip tau (X z)‖ ^ 2) (C * (Rpower tau (2 - p) * Rpower G p)).
Proof.
  intros HD Dmu U0 HC. set (r := u ^ 2 / tau). assert (R0 : 0 <= r) by (unfold r; sign).
  assert (Er : r * tau = u ^ 2) by (unfold r; field; lra).
  assert (Hr : 2 * u - tau <= r) by (apply le_div; [|pose proof (pow2_ge_0 (u - tau))]; lra).
  pose proof (below_plus (mean_linear D (2 * u) Mean HD) (below_scale r R0 norm_below)) as First.
  apply (below_affine2 (u ^ 2) 1 (C * Rpower tau (2 - p)) First Moment); [sign..| |rewrite Dmu; nra].
  intros z. rewrite (proj1 (clip_norms tau (X z) ltac:(lra))).
  pose proof (functional_clip _ (X z) HD) as A. times (2 * u) A. pose proof (clip_product _ (norm_nonneg (X z))) as Product. times C Product.
  pose proof (norm_nonneg (X z)). set (a := ‖X z‖) in *. destruct (Rle_dec a tau).
  - rewrite Rmin_left in * by lra. rewrite Rmax_right in A by lra. assert (0 <= r * a) by sign. lra.
  - rewrite Rmin_right in * by lra. rewrite Rmax_left in A by lra. times (a - tau) Hr. times (tau * (a - tau)) HC.
    pose proof (pow2_ge_0 u). lra.
Qed.

Lemma clip_spread_along D : functional D -> below m (fun z => D (clip tau (X z) ⊖ mu) ^ 2) (Rpower tau (2 - p) * Rpower G p).
Proof.
  intros HD. destruct (Rle_dec (D mu) 0);
    [apply (below_le (clip_quadratic D (- D mu) 1 HD ltac:(lra) ltac:(lra) ltac:(lra)))
    |apply (below_le (clip_quadratic _ (D mu) 1 (functional_opp D HD) eq_refl ltac:(lra) ltac:(lra)))]; try lra;
    intros z; rewrite linear_sub by apply HD; pose proof (functional_sq D (clip tau (X z)) HD); lra.
Qed.

Lemma clip_spread C : smooth V 2 C -> below m (fun z => ‖clip tau (X z) ⊖ mu‖ ^ 2) (kappa C * (Rpower tau (2 - p) * Rpower G p)).
Proof.
  intros HV. unfold kappa. apply Rmin_case.
  - destruct HV as [N HN]. set (x := -1 ⊙ mu). pose proof (smooth_functional HN x) as HD.
    eapply below_under; [apply (clip_quadratic (N x) (‖x‖) C HD); [|sign|apply HN]|].
    + replace mu with (-1 ⊙ x) by (unfold x; vector). rewrite (functional_scale _ _ _ HD), (smooth_attains _ _ _ HN). lra.
    + intros z. unfold sub. rewrite add_comm. apply (smooth_square HN).
  - pose proof (moment_bounds_centre (smooth_norming HV)).
    pose proof (clip_product G ltac:(lra)) as Square. rewrite Rmin_left, pw_pos in Square by lra.
    apply (below_affine (2 * G ^ 2) 2 (clip_second_moment m X tau p _ ltac:(lra) ltac:(lra) Moment)); [lra| |lra].
    intros z. eapply Rle_trans; [apply (pow_incr _ (‖clip tau (X z)‖ + G))|].
    + split; [sign|]. pose proof (norm_sub (clip tau (X z)) mu). lra.
    + pose proof (pow2_ge_0 (‖clip tau (X z)‖ - G)). lra.
Qed.
End TrueMean.
