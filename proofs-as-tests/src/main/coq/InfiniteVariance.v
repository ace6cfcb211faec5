(* A problem that meets every hypothesis of the theorems, whose noise has infinite variance and is really clipped. *)
From Coquelicot Require Import Hierarchy Series.
From Tailbound Require Export Witnesses.

(* The noise (-2)^n - 1/2 with probability 3/4^(n+1). It is centred and not symmetric.
   Every moment below the second is finite, and the second is not. *)

Definition weight (n : nat) : R := 3 / 4 * (1 / 4) ^ n.
Definition spike (n : nat) : R := (-2) ^ n - 1 / 2.

Lemma weight_pos n : 0 < weight n.
Proof. unfold weight. sign. Qed.

Lemma weight_powers q : -4 < q < 4 -> is_series (fun n => weight n * q ^ n) (3 / (4 - q)).
Proof.
  intros. pose proof (is_series_geom (1 / 4 * q) ltac:(apply Rabs_def1; lra)) as S.
  apply (series_affine (3 / 4) 0 _ _ S S); [intros; unfold weight; rewrite Rpow_mult_distr; ring|field; lra].
Qed.

Lemma weight_total : is_series weight 1.
Proof. pose proof (weight_powers 1 ltac:(lra)) as S. apply (series_affine 1 0 _ _ S S); intros; rewrite ?pow1; lra. Qed.

Definition heavy : law nat := outer (countable weight (fun n => Rlt_le _ _ (weight_pos n)) weight_total).

Lemma heavy_powers a b q : -4 < q < 4 -> below heavy (fun n => a + b * q ^ n) (a + b * (3 / (4 - q))).
Proof.
  intros Hq. eapply outer_exact; [|apply Rle_refl]. apply (series_affine a b _ _ weight_total (weight_powers q Hq)); intros; ring.
Qed.

Lemma spike_size n : 2 ^ n / 2 <= Rabs (spike n) <= 3 / 2 * 2 ^ n.
Proof.
  assert (E : Rabs ((-2) ^ n) = 2 ^ n) by (rewrite <- RPow_abs, Rabs_left by lra; f_equal; lra).
  pose proof (pow_R1_Rle 2 n ltac:(lra)). revert E. unfold spike, Rabs. repeat destruct (Rcase_abs _); lra.
Qed.

Definition heavy_G (p : R) : R := 5 / 2 * Rpower (3 / (4 - Rpower 2 p)) (1 / p).

Section Ridge.
Context {B : DualPair}.
Variables c v : dual B.
Hypotheses (Hc : ‖c‖ <= 1) (Hv : ‖v‖ = 1).

Definition heavy_oracle (w : primal B) (n : nat) : dual B := ridge_gradient c w ⊕ spike n ⊙ v.

Lemma gradient_le w : ‖ridge_gradient c w‖ <= 1.
Proof. now apply ridge_scale, abs_le, SIN_bound. Qed.

Lemma heavy_error w n : ‖heavy_oracle w n ⊖ ridge_gradient c w‖ = Rabs (spike n).
Proof. replace (_ ⊖ _) with (spike n ⊙ v) by (unfold heavy_oracle; vector). rewrite norm_scale, Hv. ring. Qed.

Theorem heavy_setting a w1 p C T delta : smooth (dual B) 2 C -> 1 < p < 2 -> (1 <= T)%nat -> 0 < delta < 1 ->
  setting (fun _ => heavy) (ridge c) (ridge_gradient c) heavy_oracle w1 (heavy_G p) p 1 1 2 C T delta a.
Proof.
  intros HV Hp HT Hd. split; auto using ridge_regular; [split; [| |unfold heavy_G; sign|lra]|].
  - intros _ w D [[Add Scale] _].
    apply (below_le (heavy_powers (D (ridge_gradient c w) - D v / 2) (D v) (-2) ltac:(lra))); [|lra].
    intros n. unfold heavy_oracle, spike. rewrite Add, (Scale _ v). lra.
  - intros _ w. assert (Hq : 0 < Rpower 2 p < 4).
    { split; [sign|]. replace 4 with (Rpower 2 2) by (rewrite <- pw_pos, pw_2; lra). apply Rpower_lt; lra. }
    apply (below_le (heavy_powers 0 (Rpower (5 / 2) p) (Rpower 2 p) ltac:(lra))).
    + intros n. apply Rle_trans with (pw (5 / 2 * 2 ^ n) p).
      * apply pw_le; [lra|]. pose proof (norm_near (heavy_oracle w n) (ridge_gradient c w)) as H. rewrite heavy_error in H.
        pose proof (gradient_le w). pose proof (spike_size n). pose proof (pow_R1_Rle 2 n ltac:(lra)). lra.
      * rewrite pw_mult, !pw_pos, <- !Rpower_pow, !Rpower_mult, (Rmult_comm p) by sign. lra.
    + unfold heavy_G. rewrite <- Rpower_mult_distr, Rpower_mult by sign.
      replace (1 / p * p) with 1 by (field; lra). rewrite Rpower_1 by sign. lra.
  - intros w. unfold ridge. pose proof (COS_bound ⟨c, w⟩). pose proof (COS_bound ⟨c, w1⟩). lra.
Qed.

Theorem infinite_variance w s : ~ below heavy (fun n => ‖heavy_oracle w n ⊖ ridge_gradient c w‖ ^ 2) s.
Proof.
  intros H. destruct (Rcomplements.nfloor_ex (16 / 3 * Rabs s) ltac:(sign)) as [N HN]. pose proof (Rle_abs s).
  apply (countable_partial _ _ _ _ _ N) in H; [|intros; sign]. apply (Rle_trans (sum_f_R0 (fun _ => 3 / 16) N)) in H.
  - rewrite sum_cte, S_INR in H. lra.
  - apply sum_Rle. intros n _. rewrite heavy_error. pose proof (weight_pos n).
    assert (Low : (2 ^ n / 2) ^ 2 <= Rabs (spike n) ^ 2) by (apply pow_incr; split; [sign|apply spike_size]).
    times (weight n) Low. eapply Rle_trans; [|exact Low].
    assert (E : (1 / 4 * 2 * 2) ^ n = 1) by (rewrite <- (pow1 n) at 2; f_equal; lra).
    rewrite !Rpow_mult_distr in E. unfold weight. lra.
Qed.

(* At every point and every level, the clip acts with positive probability. *)
Theorem heavy_clips w tau : ~ below heavy (fun n => indicator (tau < ‖heavy_oracle w n‖)) 0.
Proof.
  intros H. destruct (Pow_x_infinity 2 ltac:(rewrite Rabs_pos_eq; lra) (2 * tau + 4)) as [N Big].
  specialize (Big (S N) ltac:(lia)). rewrite Rabs_pos_eq in Big by sign.
  apply (countable_partial _ _ _ _ _ (S N)) in H; [|intros; indicators]. apply (Rle_not_lt _ _ H), Rplus_le_lt_0_compat.
  - apply cond_pos_sum. intros n. pose proof (weight_pos n). indicators.
  - pose proof (norm_sub (heavy_oracle w (S N)) (ridge_gradient c w)) as E. rewrite heavy_error in E.
    pose proof (gradient_le w). pose proof (spike_size (S N)). pose proof (weight_pos (S N)). indicators.
Qed.
End Ridge.

(* Theorem 2 for that problem in l_a, with nothing abstract left. *)
Theorem theorem_2_heavy n a q (H : conjugate a q) (c v : dual (lp_pair n a q H)) w1 p T delta :
  2 <= q -> ‖c‖ <= 1 -> ‖v‖ = 1 -> 1 < p < 2 -> (1 <= T)%nat -> 0 < delta < 1 ->
  likely (fun _ => heavy) T delta (small_on_average (ridge_gradient c) (heavy_oracle c v) w1 (heavy_G p) p T Nsgd
    (nsgd_alpha (INR T) p 1) (nsgd_eta (INR T) p 1) (theorem2_bound (INR T) p delta (heavy_G p) 1 2 1 1 (q - 1))).
Proof.
  intros Hq Hc Hv Hp HT Hd. apply (theorem_2 _ (ridge c)) with (rho := 1); try lra.
  - apply heavy_setting; auto using lq_smooth.
  - apply le_INR in HT. apply div_le; [sign|]. rewrite Rmult_1_l, <- (Rpower_O (INR T)) by (simpl in HT; lra).
    apply Rle_Rpower; sign.
Qed.
