(* The binary formats of IEEE 754, as Flocq defines them: to nearest, ties to even, with subnormals and no overflow. *)
From Flocq Require Import Core Relative Plus_error.
From Tailbound Require Export Roundoff.

(* The format has this many digits, and its least positive number is 2^least. *)
Definition nearest (digits least : Z) : R -> R := round radix2 (FLT_exp least digits) ZnearestE.

Definition to_float := nearest 24 (-149).
Definition to_double := nearest 53 (-1074).

Section Format.
Variables digits least : Z.
Context {Hd : Prec_gt_0 digits}.

Let u := bpow radix2 (- digits).

Lemma half_spacing : / 2 * bpow radix2 (- digits + 1) = u.
Proof. rewrite bpow_plus. unfold u. simpl. lra. Qed.

Lemma nearest_rounds : rounds u (bpow radix2 (least + digits - 1)) (nearest digits least).
Proof.
  intros x. apply Rmax_case_strong; intros Size; [rewrite <- half_spacing; now apply relative_error_N_FLT|].
  eapply Rle_trans; [apply error_le_half_ulp; auto with typeclass_instances|].
  rewrite ulp_FLT_small by (easy || (eapply Rle_lt_trans; [exact Size|apply bpow_lt; lia])).
  rewrite <- half_spacing, Rmult_assoc, <- bpow_plus. right. do 2 f_equal. lia.
Qed.

Lemma nearest_format x : nearest digits least x = x -> generic_format radix2 (FLT_exp least digits) x.
Proof. intros <-. apply generic_format_round; auto with typeclass_instances. Qed.

(* A sum that underflows is exact. *)
Lemma nearest_sum x y : nearest digits least x = x -> nearest digits least y = y -> near u (nearest digits least (x + y)) (x + y).
Proof.
  intros Hx%nearest_format Hy%nearest_format. destruct (FLT_plus_error_N_ex radix2 least digits (fun z => negb (Z.even z)) x y Hx Hy) as (e & Small & E).
  unfold near, nearest. rewrite E. replace (_ - _) with (e * (x + y)) by ring. rewrite Rabs_mult. apply Rmult_le_compat_r; [sign|].
  rewrite <- half_spacing. eapply Rle_trans; [exact Small|apply u_rod1pu_ro_le_u_ro].
Qed.

Lemma format_spacing x y : generic_format radix2 (FLT_exp least digits) x -> generic_format radix2 (FLT_exp least digits) y ->
  0 <= x < y -> x * u < y - x.
Proof.
  intros Hx Hy [Pos Less]. pose proof (succ_le_lt radix2 (FLT_exp least digits) x y Hx Hy Less) as Next. rewrite succ_eq_pos in Next by easy.
  pose proof (ulp_FLT_gt radix2 least digits x) as Wide. rewrite Rabs_pos_eq in Wide by easy. unfold u. lra.
Qed.

Lemma nearest_absorbs w y : u <= 0.001 -> nearest digits least w = w -> Rabs y <= 0.499 * u * Rabs w -> nearest digits least (w + y) = w.
Proof.
  intros Hu Hw%nearest_format Small. assert (0 < u) by apply bpow_gt_0.
  destruct (round_N_pt radix2 (FLT_exp least digits) (fun z => negb (Z.even z)) (w + y)) as [Hv Best]. specialize (Best w Hw).
  fold (nearest digits least (w + y)) in Hv, Best. set (v := nearest _ _ _) in *. clearbody v.
  assert (Close : Rabs (v - w) <= 0.998 * u * Rabs w) by (revert Best Small; generalize (Rabs w); intros; split_Rabs; lra).
  pose proof (format_spacing v w Hv Hw). pose proof (format_spacing w v Hw Hv). apply generic_format_opp in Hv, Hw.
  pose proof (format_spacing _ _ Hv Hw). pose proof (format_spacing _ _ Hw Hv). apply abs_le in Close. clear Best Small.
  assert (0 <= u * Rabs w <= 0.001 * Rabs w) by (pose proof (Rabs_pos w); nra). pose proof Close as [Low High]. times u Low. times u High.
  assert (u * (u * Rabs w) <= 0.001 * (u * Rabs w)) by nra. unfold Rabs in *. destruct (Rcase_abs w); lra.
Qed.
End Format.

Lemma bpow_inverse n : bpow radix2 (- Z.of_nat n) = / 2 ^ n.
Proof. now rewrite bpow_opp, bpow_powerRZ, <- pow_powerRZ. Qed.

Theorem float_rounds : rounds (/ 2 ^ 24) (/ 2 ^ 126) to_float.
Proof. rewrite <- !bpow_inverse. exact (@nearest_rounds 24 (-149) eq_refl). Qed.

Theorem double_rounds : rounds (/ 2 ^ 53) (/ 2 ^ 1022) to_double.
Proof. rewrite <- !bpow_inverse. exact (@nearest_rounds 53 (-1074) eq_refl). Qed.

Lemma double_sum x y : to_double x = x -> to_double y = y -> near (/ 2 ^ 53) (to_double (x + y)) (x + y).
Proof. rewrite <- bpow_inverse. exact (@nearest_sum 53 (-1074) eq_refl x y). Qed.

Lemma double_rounds_finer : rounds (/ 2 ^ 24) (/ 2 ^ 126) to_double.
Proof. apply (rounds_coarser _ _ _ _ _ double_rounds); [lra|]. apply Rinv_le_contravar, Rle_pow; [sign|lra|lia]. Qed.

Theorem float_step_lost w y : to_float w = w -> Rabs y <= 0.499 * / 2 ^ 24 * Rabs w -> to_float (w + y) = w.
Proof. rewrite <- bpow_inverse. apply (@nearest_absorbs 24 (-149) eq_refl). change (bpow radix2 (- Z.of_nat 24) <= 0.001). rewrite bpow_inverse. lra. Qed.
