(* Real powers, their convexity, and Lemma 13. *)
From Tailbound Require Export Sums.

(* max(x,0)^p. The standard Rpower makes 0^p equal to 1, so it serves only for positive bases. *)
Definition pw (x p : R) : R := if Rlt_dec 0 x then Rpower x p else 0.

Lemma pw_pos x p : 0 < x -> pw x p = Rpower x p.
Proof. unfold pw. destruct (Rlt_dec 0 x); lra. Qed.

Lemma pw_zero x p : x <= 0 -> pw x p = 0.
Proof. unfold pw. destruct (Rlt_dec 0 x); lra. Qed.

Lemma pw_nonneg x p : 0 <= pw x p.
Proof. unfold pw. destruct (Rlt_dec 0 x); sign. Qed.
#[export] Hint Resolve pw_nonneg : sign.

Lemma pw_gt x p : 0 < x -> 0 < pw x p.
Proof. intros. rewrite pw_pos; sign. Qed.

Lemma pw_1 x : 0 <= x -> pw x 1 = x.
Proof. intros [H| <-]; [rewrite pw_pos, Rpower_1|rewrite pw_zero]; lra. Qed.

Lemma pw_plus x p q : pw x (p + q) = pw x p * pw x q.
Proof. unfold pw. destruct (Rlt_dec 0 x); [apply Rpower_plus|ring]. Qed.

Lemma pw_pred x p : 0 <= x -> pw x p = pw x (p - 1) * x.
Proof. intros. rewrite <- (pw_1 x) at 3 by lra. rewrite <- pw_plus. f_equal. ring. Qed.

Lemma pw_2 x : 0 <= x -> pw x 2 = x ^ 2.
Proof. intros. replace 2 with (1 + 1) by ring. rewrite pw_plus, pw_1 by lra. ring. Qed.

Lemma pw_half x : 0 <= x -> pw x (1 / 2) = sqrt x.
Proof.
  intros [H| <-]; [|rewrite pw_zero, sqrt_0; lra].
  rewrite pw_pos, <- Rpower_sqrt by lra. f_equal. lra.
Qed.

Lemma pw_one p : pw 1 p = 1.
Proof. rewrite pw_pos by lra. unfold Rpower. now rewrite ln_1, Rmult_0_r, exp_0. Qed.

Lemma pw_pw x p q : pw (pw x p) q = pw x (p * q).
Proof.
  destruct (Rlt_dec 0 x); [|rewrite !(pw_zero x), pw_zero; lra].
  rewrite !(pw_pos x), pw_pos by sign. apply Rpower_mult.
Qed.

Lemma pw_mult x y p : 0 <= x -> 0 <= y -> pw (x * y) p = pw x p * pw y p.
Proof.
  intros [Hx| <-] [Hy| <-]; rewrite ?Rmult_0_l, ?Rmult_0_r, ?(pw_zero 0) by lra; try ring.
  rewrite !pw_pos by sign. symmetry. now apply Rpower_mult_distr.
Qed.

Lemma pw_le x y p : 0 <= p -> x <= y -> pw x p <= pw y p.
Proof.
  intros. destruct (Rlt_dec 0 x); [|rewrite (pw_zero x) by lra; sign].
  rewrite !pw_pos by lra. apply Rle_Rpower_l; lra.
Qed.

Lemma root_pw x p : 0 < p -> 0 <= x -> pw (pw x p) (1 / p) = x.
Proof. intros. rewrite pw_pw. replace (p * (1 / p)) with 1 by (field; lra). now apply pw_1. Qed.

Lemma pw_root x p : 0 < p -> 0 <= x -> pw (pw x (1 / p)) p = x.
Proof. intros. rewrite pw_pw. replace (1 / p * p) with 1 by (field; lra). now apply pw_1. Qed.

Lemma le_of_pw x y p : 0 < p -> 0 <= x -> 0 <= y -> pw x p <= pw y p -> x <= y.
Proof. intros. rewrite <- (root_pw x p), <- (root_pw y p) by lra. apply pw_le; sign. Qed.

Lemma root_le x y p : 0 < p -> 0 <= y -> x <= pw y p -> pw x (1 / p) <= y.
Proof. intros. rewrite <- (root_pw y p) by lra. apply pw_le; sign. Qed.

(* A higher power of a bounded number costs only a power of the bound. *)
Lemma pw_bounded x b p q : p <= q -> x <= b -> pw x q <= pw x p * pw b (q - p).
Proof.
  intros. replace q with (p + (q - p)) at 1 by ring. rewrite pw_plus.
  apply Rmult_le_compat_l; [sign|apply pw_le; lra].
Qed.

Lemma bernoulli x p : 1 <= p -> 1 + p * (x - 1) <= pw x p.
Proof.
  intros Hp. destruct (Rlt_dec 0 x) as [Hx|]; [|rewrite pw_zero; nra].
  rewrite pw_pred, pw_pos by lra. unfold Rpower.
  pose proof (exp_ineq1_le ((p - 1) * ln x)) as A. times x A.
  pose proof (exp_ineq1_le (- ln x)) as B. rewrite exp_Ropp, exp_ln in B by lra.
  times x B. rewrite Rinv_r in B by lra. times (p - 1) B. lra.
Qed.

(* The power lies above its tangent at b. Every use of convexity goes through this. *)
Lemma pw_tangent x b p : 1 <= p -> 0 <= b -> pw b p + p * pw b (p - 1) * (x - b) <= pw x p.
Proof.
  intros Hp [Hb| <-]; [|rewrite !(pw_zero 0) by lra; pose proof (pw_nonneg x p); lra].
  pose proof (bernoulli (x / b) p Hp) as H. times (pw b p) H.
  replace (pw x p) with (pw b p * pw (x / b) p).
  - eapply Rle_trans; [|exact H]. rewrite (pw_pred b p) by lra. right. field. lra.
  - destruct (Rle_dec 0 x).
    + rewrite <- pw_mult by sign. f_equal. field. lra.
    + rewrite (pw_zero x), (pw_zero (x / b)); try apply div_le; lra.
Qed.

(* Increments of a convex function grow. *)
Lemma pw_increments a x y p : 1 <= p -> 0 <= a -> 0 <= x <= y ->
  pw (a + x) p - pw x p <= pw (a + y) p - pw y p.
Proof.
  intros Hp Ha Hx. destruct (Rle_dec (a + x) y) as [H|H].
  - pose proof (pw_tangent (a + y) y p Hp ltac:(lra)). pose proof (pw_tangent x (a + x) p Hp ltac:(lra)).
    apply (pw_le _ _ (p - 1)) in H; [|lra]. times (p * a) H. lra.
  - pose proof (pw_tangent (a + y) (a + x) p Hp ltac:(lra)). pose proof (pw_tangent x y p Hp ltac:(lra)).
    assert (M : pw y (p - 1) <= pw (a + x) (p - 1)) by (apply pw_le; lra). times (p * (y - x)) M. lra.
Qed.

Lemma pw_superadditive x y p : 1 <= p -> 0 <= x -> 0 <= y -> pw x p + pw y p <= pw (x + y) p.
Proof.
  intros. pose proof (pw_increments x 0 y p) as I. rewrite Rplus_0_r, (pw_zero 0) in I by lra. lra.
Qed.

Lemma root_subadditive x y p : 1 <= p -> 0 <= x -> 0 <= y -> pw (x + y) (1 / p) <= pw x (1 / p) + pw y (1 / p).
Proof.
  intros. apply root_le; [sign..|]. eapply Rle_trans; [|apply pw_superadditive; sign].
  rewrite !pw_root; lra.
Qed.

(* Lemma 13: the l_p norm falls as p grows. *)
Theorem power_sums (x : nat -> R) n p q : 0 < p <= q ->
  pw (sum (fun t => pw (x t) q) n) (1 / q) <= pw (sum (fun t => pw (x t) p) n) (1 / p).
Proof.
  intros H. apply root_le; [sign..|]. rewrite pw_pw.
  assert (1 <= 1 / p * q) by (replace (1 / p * q) with (q / p) by (field; lra); apply le_div; lra).
  induction n; simpl; [sign|]. eapply Rle_trans; [|apply pw_superadditive; sign].
  rewrite pw_pw. replace (p * (1 / p * q)) with q by (field; lra). lra.
Qed.
