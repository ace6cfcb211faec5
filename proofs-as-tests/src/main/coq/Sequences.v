(* R^n with the l_q norm, for every n and every real q > 1: the dual pair (l_a, l_q), and Euclidean space. *)
From Coq Require Fin.
From Coq Require Import FunctionalExtensionality.
From Tailbound Require Export Spaces.

Definition tuple (n : nat) := Fin.t n -> R.

Fixpoint fsum {n} : tuple n -> R :=
  match n with O => fun _ => 0 | S k => fun f => f Fin.F1 + fsum (fun i => f (Fin.FS i)) end.

Lemma fsum_le {n} (f g : tuple n) : (forall i, f i <= g i) -> fsum f <= fsum g.
Proof. induction n; intros H; simpl; [lra|]. apply Rplus_le_compat; auto. Qed.

Lemma fsum_ext {n} (f g : tuple n) : (forall i, f i = g i) -> fsum f = fsum g.
Proof. intros. f_equal. now extensionality i. Qed.

Lemma fsum_plus {n} (f g : tuple n) : fsum (fun i => f i + g i) = fsum f + fsum g.
Proof. induction n; simpl; [|rewrite IHn]; ring. Qed.

Lemma fsum_scale {n} c (f : tuple n) : fsum (fun i => c * f i) = c * fsum f.
Proof. induction n; simpl; [|rewrite IHn]; ring. Qed.

Lemma fsum_nonneg {n} (f : tuple n) : (forall i, 0 <= f i) -> 0 <= fsum f.
Proof. induction n; intros H; simpl; [lra|]. apply Rplus_le_le_0_compat; auto. Qed.

Lemma fsum_term {n} (f : tuple n) i : (forall i, 0 <= f i) -> f i <= fsum f.
Proof.
  induction i as [n|n i IH]; intros H; simpl.
  - pose proof (fsum_nonneg (fun i => f (Fin.FS i)) (fun i => H _)). lra.
  - specialize (IH (fun i => f (Fin.FS i)) (fun i => H _)). specialize (H Fin.F1). simpl in IH. lra.
Qed.

Definition conjugate (a q : R) : Prop := 1 < a /\ 1 < q /\ (a - 1) * (q - 1) = 1.

Lemma conjugate_sym a q : conjugate a q -> conjugate q a.
Proof. unfold conjugate. lra. Qed.

Lemma conjugate_of a : 1 < a -> conjugate a (a / (a - 1)).
Proof.
  intros. assert (0 < 1 / (a - 1)) by sign. replace (a / (a - 1)) with (1 + 1 / (a - 1)) by (field; lra).
  repeat split; try lra. field. lra.
Qed.

Lemma young a q x y : conjugate a q -> 0 <= y -> x * y <= / a * pw x a + (1 - / a) * pw y q.
Proof.
  intros (Ha & Hq & E) Hy. pose proof (pw_tangent x (pw y (q - 1)) a ltac:(lra) ltac:(sign)) as H.
  rewrite !pw_pw in H. replace ((q - 1) * a) with q in H by lra. replace ((q - 1) * (a - 1)) with 1 in H by lra.
  rewrite pw_1 in H by easy. apply Rmult_le_reg_l with a; [lra|].
  replace (a * (_ + _)) with (pw x a + (a - 1) * pw y q) by (field; lra). rewrite (pw_pred y q) in * by easy. lra.
Qed.

(* sign(u) |u|^e *)
Definition signed_pw (u e : R) : R := pw u e - pw (- u) e.

Lemma pw_abs u e : pw (Rabs u) e = pw u e + pw (- u) e.
Proof. unfold Rabs. destruct (Rcase_abs u); [rewrite (pw_zero u)|rewrite (pw_zero (- u))]; lra. Qed.

Lemma signed_pw_abs u e : Rabs (signed_pw u e) = pw (Rabs u) e.
Proof.
  rewrite pw_abs. unfold signed_pw. pose proof (pw_nonneg u e). pose proof (pw_nonneg (- u) e).
  destruct (Rle_dec u 0); [rewrite (pw_zero u), Rabs_left1|rewrite (pw_zero (- u)), Rabs_pos_eq]; lra.
Qed.

Lemma signed_pw_self u q : u * signed_pw u (q - 1) = pw (Rabs u) q.
Proof.
  rewrite pw_abs. unfold signed_pw.
  destruct (Rle_dec u 0); [rewrite !(pw_zero u), (pw_pred (- u) q)|rewrite !(pw_zero (- u)), (pw_pred u q)]; lra.
Qed.

Section Tuples.
Context {n : nat}.
Implicit Types x y v : tuple n.

Definition mass q x : R := fsum (fun i => pw (Rabs (x i)) q).
Definition lp_norm q x : R := pw (mass q x) (1 / q).
Definition dot x y : R := fsum (fun i => x i * y i).

Lemma mass_nonneg q x : 0 <= mass q x.
Proof. apply fsum_nonneg. intros. sign. Qed.

Lemma lp_nonneg q x : 0 <= lp_norm q x.
Proof. apply pw_nonneg. Qed.

Lemma lp_mass q x : 1 < q -> pw (lp_norm q x) q = mass q x.
Proof. intros. apply pw_root; [lra|apply mass_nonneg]. Qed.

Lemma lp_definite q x : 1 < q -> lp_norm q x = 0 -> x = fun _ => 0.
Proof.
  intros Hq H. extensionality i. destruct (Req_dec (x i) 0) as [|N]; [easy|].
  pose proof (pw_gt _ q (Rabs_pos_lt _ N)). pose proof (fsum_term (fun i => pw (Rabs (x i)) q) i (fun _ => pw_nonneg _ _)) as T.
  fold (mass q x) in T. rewrite <- lp_mass, H, (pw_zero 0) in T by lra. lra.
Qed.

Lemma lp_scale q c x : 1 < q -> lp_norm q (fun i => c * x i) = Rabs c * lp_norm q x.
Proof.
  intros. unfold lp_norm. rewrite <- (root_pw (Rabs c) q), <- pw_mult by (sign || apply mass_nonneg).
  f_equal. unfold mass. rewrite <- fsum_scale. apply fsum_ext. intros. rewrite Rabs_mult. apply pw_mult; sign.
Qed.

Lemma dot_sym x y : dot x y = dot y x.
Proof. apply fsum_ext. intros. ring. Qed.

Lemma dot_add x y v : dot v (fun i => x i + y i) = dot v x + dot v y.
Proof. unfold dot. rewrite <- fsum_plus. apply fsum_ext. intros. ring. Qed.

Lemma dot_scale c x v : dot v (fun i => c * x i) = c * dot v x.
Proof. unfold dot. rewrite <- fsum_scale. apply fsum_ext. intros. ring. Qed.

Lemma dot_zero v : dot v (fun _ => 0) = 0.
Proof. unfold dot. rewrite (fsum_ext _ (fun i => 0 * v i)), fsum_scale by (intros; ring). ring. Qed.

Lemma lp_holder a q v x : conjugate a q -> dot v x <= lp_norm q v * lp_norm a x.
Proof.
  intros Conj. pose proof Conj as (Ha & Hq & _).
  destruct (lp_nonneg a x) as [Hx|E]; [|rewrite <- E, (lp_definite a x), dot_zero by easy; lra].
  destruct (lp_nonneg q v) as [Hv|E]; [|rewrite <- E, (lp_definite q v), dot_sym, dot_zero by easy; lra].
  assert (Unit : forall r y, 1 < r -> 0 < lp_norm r y -> mass r (fun i => / lp_norm r y * y i) = 1).
  { intros. rewrite <- lp_mass, lp_scale, Rabs_pos_eq, Rinv_l by sign. apply pw_one. }
  assert (H : dot (fun i => / lp_norm q v * v i) (fun i => / lp_norm a x * x i) <= / a * 1 + (1 - / a) * 1).
  { rewrite <- (Unit a x) at 1 by easy. rewrite <- (Unit q v) at 2 by easy. unfold mass. rewrite <- !fsum_scale, <- fsum_plus.
    apply fsum_le. intros i. eapply Rle_trans; [apply Rle_abs|]. rewrite Rabs_mult, Rmult_comm. apply young; sign. }
  rewrite dot_scale, dot_sym, dot_scale, dot_sym in H. times (lp_norm q v * lp_norm a x) H.
  eapply Rle_trans; [|eapply Rle_trans; [exact H|lra]]. right. field. lra.
Qed.

(* d(v)_i = sign(v_i) (|v_i| / |v|_q)^(q-1) *)
Definition lp_direction q v : tuple n := fun i => / pw (lp_norm q v) (q - 1) * signed_pw (v i) (q - 1).

Lemma lp_direction_norm a q v : conjugate a q -> lp_norm a (lp_direction q v) <= 1.
Proof.
  intros (Ha & Hq & E). unfold lp_direction. rewrite lp_scale by easy.
  replace (lp_norm a _) with (pw (lp_norm q v) (q - 1)).
  - destruct (pw_nonneg (lp_norm q v) (q - 1)) as [| <-]; [rewrite Rabs_pos_eq, Rinv_l by sign|]; lra.
  - unfold lp_norm. rewrite pw_pw. f_equal; [|apply Rmult_eq_reg_l with (a * q); [field_simplify; lra|sign]].
    apply fsum_ext. intros. rewrite signed_pw_abs, pw_pw. f_equal. lra.
Qed.

Lemma lp_direction_attains q v : 1 < q -> dot v (lp_direction q v) = lp_norm q v.
Proof.
  intros Hq. unfold lp_direction. rewrite dot_scale. unfold dot. rewrite (fsum_ext _ _ (fun i => signed_pw_self (v i) q)).
  fold (mass q v). rewrite <- lp_mass, (pw_pred _ q) by (easy || apply lp_nonneg).
  destruct (lp_nonneg q v) as [H| <-]; [|ring]. field. now apply Rgt_not_eq, pw_gt.
Qed.

(* Minkowski's inequality, by testing the sum against its own direction. *)
Lemma lp_triangle q x y : 1 < q -> lp_norm q (fun i => x i + y i) <= lp_norm q x + lp_norm q y.
Proof.
  intros Hq. pose proof (conjugate_sym _ _ (conjugate_of q Hq)) as Conj.
  rewrite <- lp_direction_attains, dot_sym, dot_add, !(dot_sym (lp_direction _ _)) by easy.
  apply Rplus_le_compat; (eapply Rle_trans; [apply (lp_holder _ _ _ _ Conj)|]);
    (eapply Rle_trans; [apply Rmult_le_compat_l; [apply lp_nonneg|now apply lp_direction_norm]|lra]).
Qed.

Lemma l2_dot x : lp_norm 2 x ^ 2 = dot x x.
Proof.
  rewrite <- pw_2, lp_mass by (lra || apply lp_nonneg). apply fsum_ext. intros. rewrite pw_2, pow2_abs by sign. ring.
Qed.

End Tuples.

Definition lp (n : nat) (q : R) (Hq : 1 < q) : Normed.
Proof.
  refine {| vector := tuple n; origin := fun _ => 0; add x y := fun i => x i + y i; scale c x := fun i => c * x i;
            norm := lp_norm q; norm_add x y := lp_triangle q x y Hq; norm_scale c x := lp_scale q c x Hq;
            norm_definite x := lp_definite q x Hq |};
    abstract (intros; extensionality i; ring).
Defined.

(* Iterates in l_a and gradients in l_q. *)
Definition lp_pair (n : nat) (a q : R) (H : conjugate a q) : DualPair.
Proof.
  refine (Build_DualPair (lp n a (proj1 H)) (lp n q (proj1 (proj2 H))) dot (lp_direction q) _
    (fun v => conj (fun x y => dot_add x y v) (fun c x => dot_scale c x v)) (fun v x => lp_holder a q v x H)
    (fun v => lp_direction_norm a q v H) (fun v => lp_direction_attains q v (proj1 (proj2 H)))).
  abstract (intros x; split; intros; rewrite !(dot_sym _ x); [apply dot_add|apply dot_scale]).
Defined.

Lemma one_lt_two : 1 < 2.
Proof. lra. Qed.

Definition euclidean (n : nat) : Hilbert :=
  Build_Hilbert (lp n 2 one_lt_two) dot dot_sym (fun v => conj (fun x y => dot_add x y v) (fun c x => dot_scale c x v)) l2_dot.
