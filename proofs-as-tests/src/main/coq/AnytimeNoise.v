(* The conversions under an unbiased oracle: the noise term has mean 0, and is sub-Gaussian if the noise is bounded. *)
From Tailbound Require Export Optimistic Trees.
From Tailbound Require Import Calculus.

Section Expectations.
Context {Z : Type} (P : tree Z).

Lemma expect_total X f T : (forall h, mean (P h) (X h) <= f (next h)) -> expect P T (total X) <= sum f T.
Proof.
  intros H. induction T as [|T IH]; simpl; [lra|]. apply Rle_trans with (expect P T (fun h => total X h + f (S T))).
  - apply expect_le. intros h <-. rewrite mean_plus, mean_const. apply Rplus_le_compat_l, H.
  - rewrite expect_plus, expect_const. now apply Rplus_le_compat_r.
Qed.

Lemma expect_sqrt T f : (forall h, 0 <= f h) -> expect P T (fun h => sqrt (f h)) <= sqrt (expect P T f).
Proof.
  intros Pos. set (a := expect P T _). assert (H : expect P T (fun h => 2 * a * sqrt (f h) + - a ^ 2) <= expect P T f).
  { apply expect_le. intros h _. pose proof (sqrt_sq _ (Pos h)). pose proof (pow2_ge_0 (sqrt (f h) - a)). lra. }
  rewrite expect_plus, expect_scale, expect_const in H. fold a in H. apply le_of_sq; [sign|]. pose proof (pow2_ge_0 a). rewrite sqrt_sq; lra.
Qed.

Theorem azuma T X (c : nat -> R) delta : (forall h, mean (P h) (X h) = 0) -> (forall h z, Rabs (X h z) <= c (next h)) ->
  (forall t, 0 < c (S t)) -> (1 <= T)%nat -> 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> total X (past t h) <= sqrt (2 * ln (1 / delta) * sum (fun i => c i ^ 2) T)).
Proof.
  intros Centred Bounded Pos HT Hd. pose proof (log_level_pos 1 delta Hd) as Hx. set (v := sum _ T).
  assert (Hv : 0 < v) by (unfold v; destruct T; [lia|]; specialize (Pos T); cbn [sum]; apply Rplus_le_lt_0_compat; sign).
  set (s := sqrt _). assert (Hs : 0 < s) by (unfold s; sign). set (l := s / v). assert (Hl : 0 < l) by (unfold l; sign).
  assert (Rate : ln (1 / delta) + l ^ 2 / 2 * v = l * s).
  { replace (ln (1 / delta)) with (s ^ 2 / (2 * v)) by (unfold s; rewrite sqrt_sq by sign; field; lra). unfold l. field. lra. }
  eapply likely_imp; [eapply likely_level;
    [apply (chernoff P T (fun h => exp (l * total X h)) (fun h => l ^ 2 / 2 * c (next h) ^ 2) (ln (1 / delta)))|rewrite exp_level; lra]|].
  - intros. sign.
  - simpl. now rewrite Rmult_0_r, exp_0.
  - intros h _. cbn [total]. rewrite (mean_ext _ _ (fun z => exp (l * total X h) * exp (l * X h z))), mean_scale
      by (intros; now rewrite Rmult_plus_distr_l, exp_plus).
    apply Rmult_le_compat_l; [sign|]. set (r := l * c (next h)). replace (l ^ 2 / 2 * _) with (r ^ 2 / 2) by (unfold r; lra).
    eapply Rle_trans; [apply (mean_affine _ _ (exp (r ^ 2 / 2)) (sinh r / r * l) (X h))|rewrite Centred; lra].
    intros z. specialize (Bounded h z). apply abs_le in Bounded. rewrite Rmult_assoc.
    apply exp_chord; unfold r; [apply Rmult_lt_0_compat; [easy|apply Pos]|nra].
  - cbv beta. intros h Hh Small t Ht. specialize (Small t Ht). apply exp_lt_inv in Small. rewrite total_scale in Small.
    assert (Var : total (fun k _ => c (next k) ^ 2) (past t h) <= v).
    { eapply Rle_trans; [apply total_past; intros; sign|]. unfold v. rewrite <- Hh. apply total_le_sum. intros. lra. }
    times (l ^ 2 / 2) Var. apply Rmult_le_reg_l with l; lra.
Qed.

End Expectations.

Section Oracle.
Context {H : Hilbert} {Z : Type} (P : tree Z).
Variables (W : H -> Prop) (D : R) (F : H -> R) (grad : H -> H) (oracle : H -> Z -> H) (u : H).

(* The learner's point and the average for the round that follows a history. So x_T is x (tl h) when h has length T. *)
Variables w x : list Z -> H.

Definition along (f : list Z -> H) (omega : nat -> Z) (t : nat) : H := f (upto omega (pred t)).
Definition answers (omega : nat -> Z) (t : nat) : H := oracle (along x omega t) (omega t).

Hypotheses (HW : convex_set W) (HD : diameter W D) (D0 : 0 < D) (Hu : W u).
Hypothesis unbiased : forall h, vmean (P h) (oracle (x h)) = grad (x h).

Let xi h z := oracle (x h) z ⊖ grad (x h).
Let luck (alpha : nat -> R) h z := alpha (next h) * (u ⊖ w h) · xi h z.

Lemma xi_centred h v : mean (P h) (fun z => v · xi h z) = 0.
Proof. rewrite vmean_linear by apply inner_linear. unfold xi. rewrite vmean_sub, vmean_const, unbiased. bilinear. lra. Qed.

Lemma luck_centred alpha h : mean (P h) (luck alpha h) = 0.
Proof. unfold luck. rewrite mean_scale, xi_centred. ring. Qed.

Lemma luck_total alpha omega T : noise_term grad alpha (answers omega) (along x omega) (along w omega) u T = total (luck alpha) (upto omega T).
Proof.
  unfold noise_term. induction T as [|t IH]; cbn [sum upto total]; [lra|]. rewrite <- IH, Ropp_plus_distr. f_equal.
  unfold luck, xi, answers, along. rewrite next_upto. cbn [pred]. bilinear. lra.
Qed.

(* Taking expectations in a pathwise bound removes the noise term and moves the mean under the root. *)
Lemma expected_gap alpha T a c k (N : list Z -> R) n : 0 < a -> 0 <= k -> (forall h, 0 <= N h) -> expect P (S T) N <= n ->
  (forall omega, F (along x omega (S T)) - F u <= (c + k * sqrt (N (upto omega (S T))) + total (luck alpha) (upto omega (S T))) / a) ->
  expect P (S T) (fun h => F (x (tl h)) - F u) <= (c + k * sqrt n) / a.
Proof.
  intros Ha Hk Pos Mean Path. apply Rle_trans with (expect P (S T) (fun h => / a * (c + k * sqrt (N h) + total (luck alpha) h))).
  - apply expect_le, (on_sequences P). intros omega. rewrite Rmult_comm. apply Path.
  - rewrite expect_scale, !expect_plus, expect_const, expect_scale, Rmult_comm. apply Rmult_le_compat_r; [sign|].
    pose proof (expect_total P (luck alpha) (fun _ => 0) (S T) (fun h => Req_le _ _ (luck_centred alpha h))) as Zero. rewrite sum_const in Zero.
    pose proof (Rle_trans _ _ _ (expect_sqrt P (S T) N Pos) (sqrt_le_1_alt _ _ Mean)) as Root. times k Root. lra.
Qed.

Section AdaGrad.
Variable alpha : nat -> R.
Hypothesis HF : convex_on W F grad.
Hypothesis Hx : forall omega, averages alpha (along w omega) (along x omega).
Hypothesis Hw : forall omega, adagrad W D (fun t => alpha t ⊙ answers omega t) (along w omega).

Let size := total (fun h z => ‖alpha (next h) ⊙ oracle (x h) z‖ ^ 2).

Lemma adagrad_gap omega T : sum alpha T * (F (along x omega T) - F u) <= adagrad_bound D (size (upto omega T)) + total (luck alpha) (upto omega T).
Proof.
  eapply Rle_trans; [apply (anytime_conversion _ _ _ (Hx omega) F grad (answers omega) u W HW HF (learner_inside _ _ _ _ _ (Hw omega)) Hu)|].
  rewrite luck_total. apply Rplus_le_compat_r. eapply Rle_trans; [apply (adagrad_regret W HW D _ _ u T D0 HD (Hw omega) Hu)|].
  right. f_equal. unfold size. rewrite total_upto. apply sum_ext. intros [|t] Ht; [lia|]. now rewrite next_upto.
Qed.

Theorem anytime_expected G T : (forall h, mean (P h) (fun z => ‖oracle (x h) z‖ ^ 2) <= G ^ 2) -> (1 <= T)%nat ->
  expect P T (fun h => F (x (tl h)) - F u) <= adagrad_bound D (G ^ 2 * sum (fun t => alpha t ^ 2) T) / sum alpha T.
Proof.
  intros Moment HT. destruct T as [|T]; [lia|]. destruct (some_outcome P) as [z0].
  pose proof (weights_pos _ _ _ (Hx (fun _ => z0)) T) as A. unfold adagrad_bound. rewrite <- (Rplus_0_l (sqrt 2 * D * _)).
  apply (expected_gap alpha T _ 0 _ size); [easy|sign|intros; apply total_nonneg; intros; sign| |].
  - rewrite <- sum_scale. apply expect_total. intros h.
    rewrite (mean_ext _ _ (fun z => alpha (next h) ^ 2 * ‖oracle (x h) z‖ ^ 2)), mean_scale, Rmult_comm
      by (intros; now rewrite norm_scale, Rpow_mult_distr, pow2_abs).
    apply Rmult_le_compat_r; [sign|easy].
  - intros omega. apply le_div; [easy|]. pose proof (adagrad_gap omega (S T)). unfold adagrad_bound in *. lra.
Qed.

(* The bound uses the losses that the run happened to see. *)
Theorem anytime_likely b T delta : (forall h z, ‖oracle (x h) z ⊖ grad (x h)‖ <= b) -> 0 < b -> (1 <= T)%nat -> 0 < delta < 1 ->
  likely P T delta (fun h => forall t, (t <= T)%nat -> sum alpha t * (F (x (past (pred t) h)) - F u)
    <= adagrad_bound D (size (past t h)) + b * D * sqrt (2 * ln (1 / delta) * sum (fun i => alpha i ^ 2) T)).
Proof.
  intros Bounded Hb HT Hd. destruct (some_outcome P) as [z0]. pose proof (averages_weight _ _ _ (Hx (fun _ => z0))) as Pos.
  eapply likely_imp; [apply (azuma P T (luck alpha) (fun t => b * D * alpha t) delta (luck_centred alpha)); auto|].
  - intros h z. assert (Inside : W (w h)).
    { apply (on_sequences P (fun h => W (w h)) (length h)); [|easy]. intros omega. apply (learner_inside _ _ _ _ _ (Hw omega) (S _)). lia. }
    unfold luck, next. specialize (Pos (length h)). rewrite Rabs_mult, Rabs_pos_eq, Rmult_comm, (Rmult_comm b) by lra.
    apply Rmult_le_compat_r; [lra|]. eapply Rle_trans; [apply (@holder_abs (self_dual H))|].
    apply Rmult_le_compat; [sign|sign|now apply HD|apply Bounded].
  - intros t. specialize (Pos t). sign.
  - cbv beta. intros h Hh Small t Ht. specialize (Small t Ht). destruct (extends P h) as [omega E]. rewrite <- !E in * by lia.
    eapply Rle_trans; [apply (adagrad_gap omega t)|]. apply Rplus_le_compat_l. eapply Rle_trans; [exact Small|].
    rewrite (sum_ext _ (fun i => (b * D) ^ 2 * alpha i ^ 2)), sum_scale by (intros; ring).
    rewrite <- (sqrt_pow2 (b * D)) at 2 by sign. rewrite <- sqrt_mult_alt by sign. right. f_equal. ring.
Qed.

End AdaGrad.

Section Hints.
Variables sigma L : R.
Hypotheses (sigma0 : 0 <= sigma) (variance : forall h, mean (P h) (fun z => ‖oracle (x h) z ⊖ grad (x h)‖ ^ 2) <= sigma ^ 2).
Hypothesis Hx : forall omega, averages INR (along w omega) (along x omega).
Hypothesis Hw : forall omega,
  optimistic_adagrad W D (fun t => INR t ⊙ answers omega t) (fun t => INR t ⊙ lagged (answers omega) t) (along w omega).

Let latest h := match h with [] => origin | z :: k => xi k z end.
Let N := total (fun h z => ‖INR (next h) ⊙ (xi h z ⊖ latest h)‖ ^ 2).

Lemma variation_total omega T : variation (fun t => answers omega t ⊖ grad (along x omega t)) T = N (upto omega T).
Proof. unfold N. rewrite total_upto. apply sum_ext. intros [|[|t]] Ht; [lia|now rewrite next_upto..]. Qed.

(* Successive noises are orthogonal, so each difference costs two variances. *)
Lemma expected_variation T : expect P T N <= 2 * sigma ^ 2 * (INR T * (INR T + 1) ^ 2 / 3).
Proof.
  induction T as [|T IH]; [unfold N; simpl; lra|]. cbn [expect].
  assert (Latest : expect P T (fun h => ‖latest h‖ ^ 2) <= sigma ^ 2).
  { destruct T; cbn [expect latest]; [rewrite norm_origin; nra|]. rewrite <- (expect_const P T (sigma ^ 2)). apply expect_le. intros. apply variance. }
  apply Rle_trans with (expect P T (fun h => N h + INR (S T) ^ 2 * (‖latest h‖ ^ 2 + sigma ^ 2))).
  - apply expect_le. intros h <-. set (n := INR (S (length h)) ^ 2).
    eapply Rle_trans; [apply (mean_affine2 _ _ (N h + n * ‖latest h‖ ^ 2) (- 2 * n) (fun z => latest h · xi h z) n (fun z => ‖xi h z‖ ^ 2))|].
    + intros z. unfold N. cbn [total]. apply Rminus_le. generalize (total (fun h z => ‖INR (next h) ⊙ (xi h z ⊖ latest h)‖ ^ 2) h).
      intros. unfold n, next. bilinear. lra.
    + rewrite xi_centred. specialize (variance h). apply (Rmult_le_compat_l n) in variance; [unfold xi; lra|apply pow2_ge_0].
  - rewrite expect_plus, expect_scale, expect_plus, expect_const. times (INR (S T) ^ 2) Latest. rewrite S_INR in *.
    assert (0 <= sigma ^ 2 * (INR T + 1)) by sign. change (expect P T (fun h => N h)) with (expect P T N). lra.
Qed.

Lemma expected_optimistic c T : (1 <= T)%nat ->
  (forall omega, F (along x omega T) - F u <= (c + sqrt 2 * D * sqrt (N (upto omega T)) + total (luck INR) (upto omega T)) / (INR T * (INR T + 1) / 2)) ->
  expect P T (fun h => F (x (tl h)) - F u) <= c / (INR T * (INR T + 1) / 2) + 4 * sigma * D / sqrt (3 * INR T).
Proof.
  intros HT Path. pose proof (le_INR _ _ HT) as One. simpl in One. destruct T as [|T]; [lia|].
  eapply Rle_trans; [apply (expected_gap INR T _ c _ N _) with (5 := Path) (4 := expected_variation _); try sign; intros; apply total_nonneg; intros; sign|].
  set (t := INR (S T)) in *. replace (2 * sigma ^ 2 * _) with ((sqrt 2 * sigma * t * (t + 1) / sqrt (3 * t)) ^ 2).
  - rewrite sqrt_pow2 by sign. replace 4 with (2 * sqrt 2 ^ 2) by (rewrite sqrt_sq; lra). right. field. sign.
  - unfold Rdiv. rewrite !Rpow_mult_distr, pow_inv, !sqrt_sq by lra. field. lra.
Qed.

Theorem optimistic_expected T : convex_on W F grad -> lipschitz_on W grad L -> 0 <= L -> (1 <= T)%nat ->
  expect P T (fun h => F (x (tl h)) - F u) <= optimistic_bound (INR T) L D (‖grad (w [])‖) 0 0 + 4 * sigma * D / sqrt (3 * INR T).
Proof.
  intros HF Lip L0 HT. apply expected_optimistic; [easy|]. intros omega.
  eapply Rle_trans; [now apply (optimistic_conversion W D F grad L _ _ _ u HW HD D0 Hu (Hx omega) (Hw omega))|].
  rewrite luck_total, variation_total, sqrt_0. unfold optimistic_bound, along. cbn [pred upto]. lra.
Qed.

Theorem optimistic_fast_expected T : globally_smooth F grad L -> (1 <= T)%nat ->
  expect P T (fun h => F (x (tl h)) - F u) <= optimistic_fast_bound (INR T) L D (‖grad (w [])‖) 0 0 + 4 * sigma * D / sqrt (3 * INR T).
Proof.
  intros HF HT. apply expected_optimistic; [easy|]. intros omega.
  eapply Rle_trans; [now apply (optimistic_is_accelerated W D F grad L _ _ _ u HW HD D0 Hu (Hx omega) (Hw omega))|].
  rewrite luck_total, variation_total, sqrt_0. unfold optimistic_fast_bound, along. cbn [pred upto]. lra.
Qed.

End Hints.
End Oracle.
