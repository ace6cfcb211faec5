(* The l_2 product of two smooth norms is as smooth as the worse of them. Nesting gives any number of blocks. *)
From Tailbound Require Export Spaces.

Lemma plane_cauchy a b c d : a * c + b * d <= sqrt (a ^ 2 + b ^ 2) * sqrt (c ^ 2 + d ^ 2).
Proof. rewrite <- !Rsqr_pow2. apply sqrt_cauchy. Qed.

Section Product.
Variables (V W : Normed) (r s : R).
Hypotheses (r0 : 0 < r) (s0 : 0 < s).

Definition product_norm (x : V * W) : R := sqrt ((r * ‖fst x‖) ^ 2 + (s * ‖snd x‖) ^ 2).

Lemma product_square x : product_norm x ^ 2 = (r * ‖fst x‖) ^ 2 + (s * ‖snd x‖) ^ 2.
Proof. apply sqrt_sq. sign. Qed.

Lemma product_cauchy x y : r * ‖fst x‖ * (r * ‖fst y‖) + s * ‖snd x‖ * (s * ‖snd y‖) <= product_norm x * product_norm y.
Proof. apply plane_cauchy. Qed.

Lemma product_triangle x y : product_norm (fst x ⊕ fst y, snd x ⊕ snd y) <= product_norm x + product_norm y.
Proof.
  apply sqrt_le_of_sq; [unfold product_norm; sign|]. cbn [fst snd].
  pose proof (pow_incr _ _ 2 (conj (norm_nonneg _) (norm_add (fst x) (fst y)))) as Left. times (r ^ 2) Left.
  pose proof (pow_incr _ _ 2 (conj (norm_nonneg _) (norm_add (snd x) (snd y)))) as Right. times (s ^ 2) Right.
  pose proof (product_cauchy x y). pose proof (product_square x). pose proof (product_square y). lra.
Qed.

Lemma product_scale a x : product_norm (a ⊙ fst x, a ⊙ snd x) = Rabs a * product_norm x.
Proof.
  unfold product_norm. cbn [fst snd]. rewrite <- (sqrt_pow2 (Rabs a)), <- sqrt_mult_alt, !norm_scale by sign. f_equal. ring.
Qed.

Lemma product_zero x : product_norm x = 0 -> ‖fst x‖ = 0 /\ ‖snd x‖ = 0.
Proof.
  intros Zero. pose proof (product_square x) as E. rewrite Zero in E.
  assert (r * ‖fst x‖ = 0 /\ s * ‖snd x‖ = 0) as [] by (split; nra). split; nra.
Qed.

Definition l2_product : Normed.
Proof.
  refine (Build_Normed (V * W) (origin, origin) (fun x y => (fst x ⊕ fst y, snd x ⊕ snd y)) (fun a x => (a ⊙ fst x, a ⊙ snd x))
    product_norm _ _ _ _ _ _ _ _ product_triangle product_scale _).
  1-8: abstract (intros; apply injective_projections; cbn [fst snd]; vector).
  abstract (intros x []%product_zero; apply injective_projections; now apply norm_definite).
Defined.

Theorem product_smooth C C' : smooth V 2 C -> smooth W 2 C' -> smooth l2_product 2 (Rmax C C').
Proof.
  intros [N HN] [N' HN']. pose proof (Rmax_l C C') as Left. pose proof (Rmax_r C C') as Right.
  set (slope (x y : V * W) := r ^ 2 * ‖fst x‖ * N (fst x) (fst y) + s ^ 2 * ‖snd x‖ * N' (snd x) (snd y)).
  assert (Cancel : forall x y, product_norm x * (slope x y / product_norm x) = slope x y).
  { intros x y. destruct (Req_dec (product_norm x) 0) as [Zero|]; [|now field]. unfold slope. destruct (product_zero x Zero) as [-> ->]. lra. }
  assert (Pos : forall x, 0 <= product_norm x) by (intros; apply sqrt_pos).
  exists (fun x y => slope x y / product_norm x). split; cbn [l2_product norm vector].
  - pose proof (smooth_constant _ _ _ HN). lra.
  - intros x. destruct (smooth_linear _ _ _ HN (fst x)) as [Add Scale], (smooth_linear _ _ _ HN' (snd x)) as [Add' Scale'].
    split; intros; unfold slope; cbn [l2_product add scale fst snd]; rewrite ?Add, ?Add', ?Scale, ?Scale'; lra.
  - intros x y. destruct (Pos x) as [Hx|<-]; [|unfold Rdiv; now rewrite Rinv_0, Rmult_0_r, Rabs_R0].
    apply Rmult_le_reg_l with (product_norm x); [easy|]. rewrite <- (Rabs_pos_eq _ (Pos x)) at 1. rewrite <- Rabs_mult, Cancel.
    pose proof (smooth_bounded _ _ _ HN (fst x) (fst y)) as A. times (r ^ 2 * ‖fst x‖) A.
    pose proof (smooth_bounded _ _ _ HN' (snd x) (snd y)) as A'. times (s ^ 2 * ‖snd x‖) A'. pose proof (product_cauchy x y).
    eapply Rle_trans; [apply Rabs_triang|]. rewrite !(Rabs_mult (_ * _)), (Rabs_pos_eq (r ^ 2 * _)), (Rabs_pos_eq (s ^ 2 * _)) by sign. lra.
  - intros x. replace (slope x x) with (product_norm x ^ 2).
    + destruct (Pos x) as [|<-]; [field|]; lra.
    + unfold slope. rewrite product_square, (smooth_attains _ _ _ HN), (smooth_attains _ _ _ HN'). ring.
  - intros x y. replace (2 - 1) with 1 by ring. rewrite !pw_2, pw_1, Rmult_assoc, Cancel, !product_square by easy. cbn [l2_product add fst snd].
    pose proof (smooth_square HN (fst x) (fst y)) as A. times (r ^ 2) A. times ((r * ‖fst y‖) ^ 2) Left.
    pose proof (smooth_square HN' (snd x) (snd y)) as A'. times (s ^ 2) A'. times ((s * ‖snd y‖) ^ 2) Right. unfold slope. lra.
Qed.
End Product.
