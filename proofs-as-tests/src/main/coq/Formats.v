(* The binary formats of IEEE 754, as Flocq defines them: to nearest, ties to even, with subnormals and no overflow. *)
From Flocq Require Import Core Relative Plus_error.
From Tailbound Require Export Roundoff ScalarStep.

(* The format has this many digits, and its least positive number is 2^least. *)
Definition nearest (digits least : Z) : R -> R := round radix2 (FLT_exp least digits) ZnearestE.

Definition to_float := nearest 24 (-149).
Definition to_double := nearest 53 (-1074).

Definition store (p : precision) := match p with Floats => to_float | Doubles => to_double end.
Definition unit_roundoff (p : precision) := match p with Floats => / 2 ^ 24 | Doubles => / 2 ^ 53 end.
Definition least_normal (p : precision) := match p with Floats => / 2 ^ 126 | Doubles => / 2 ^ 1022 end.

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

Lemma nearest_twice x : nearest digits least (nearest digits least x) = nearest digits least x.
Proof. apply round_generic, generic_format_round; auto with typeclass_instances. Qed.

Lemma nearest_monotone x y : x <= y -> nearest digits least x <= nearest digits least y.
Proof. apply round_le; auto with typeclass_instances. Qed.
End Format.

Lemma bpow_inverse n : bpow radix2 (- Z.of_nat n) = / 2 ^ n.
Proof. now rewrite bpow_opp, bpow_powerRZ, <- pow_powerRZ. Qed.

Lemma float_rounds : rounds (/ 2 ^ 24) (/ 2 ^ 126) to_float.
Proof. rewrite <- !bpow_inverse. exact (@nearest_rounds 24 (-149) eq_refl). Qed.

Lemma double_rounds : rounds (/ 2 ^ 53) (/ 2 ^ 1022) to_double.
Proof. rewrite <- !bpow_inverse. exact (@nearest_rounds 53 (-1074) eq_refl). Qed.

Lemma double_sum x y : to_double x = x -> to_double y = y -> near (/ 2 ^ 53) (to_double (x + y)) (x + y).
Proof. rewrite <- bpow_inverse. exact (@nearest_sum 53 (-1074) eq_refl x y). Qed.

Lemma double_twice x : to_double (to_double x) = to_double x.
Proof. exact (@nearest_twice 53 (-1074) eq_refl x). Qed.

Lemma double_zero : to_double 0 = 0.
Proof. apply round_0. auto with typeclass_instances. Qed.

Lemma store_monotone p x y : x <= y -> store p x <= store p y.
Proof. destruct p; now apply nearest_monotone. Qed.

Lemma format_sizes p : / 2 ^ 53 <= unit_roundoff p <= 0.001 /\ / 2 ^ 1022 <= least_normal p <= unit_roundoff p.
Proof.
  assert (Order : forall m n, (m <=? n)%nat = true -> / 2 ^ n <= / 2 ^ m).
  { intros m n Le%Nat.leb_le. apply Rinv_le_contravar, Rle_pow; [sign|lra|easy]. }
  destruct p; unfold unit_roundoff, least_normal; repeat split; try (now apply Order); lra.
Qed.

Theorem formats_round p : rounds (unit_roundoff p) (least_normal p) (store p) /\ rounds (unit_roundoff p) (least_normal p) to_double.
Proof.
  split; [destruct p; [exact float_rounds|exact double_rounds]|].
  apply (rounds_coarser _ _ _ _ _ double_rounds); [split; [sign|]|]; apply format_sizes.
Qed.
