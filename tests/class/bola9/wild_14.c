#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <conio.h>

int px[9], py[9], e1[9], e2[9], c1, c2, f1, f2;

int troneras(int x, int y){
	int xs[6]={0,1,34,35,68,69}, i;
	for(i=0;i<6;i++) if(x==xs[i] && (y==0 || y==19)) return 1;
	return 0;
}
void tablero(int b){
	int x,y,i; char c;
	system("cls");
	for(y=0;y<22;y++){
		for(x=0;x<72;x++){
			c=' ';
			if(x==0||x==71) c=186;
			if(y==0||y==21) c=205;
			if(troneras(x-1,y-1)) c=219;
			for(i=8;i>=b;i--) if(px[i]==x-1 && py[i]==y-1) c=49+i;
			printf("%c",c);
		}
		printf("\n");
	}
}
void reporte(int j,int e[],int c,int f){
	int i;
	printf("Jugador %d -> ",j);
	for(i=0;i<c;i++) printf("%d ",e[i]);
	printf("| entronadas %d | no entronadas %d | fallos %d\n",c,9-c,f);
}
void main(){
	int b,i,j=1,k,x,y,ix,iy,reb,tiros=0;
	long usado=0,t;
	char *s;
	srand(time(NULL));
	for(b=0;b<9;b++){
		otra: px[b]=rand()%68+1; py[b]=rand()%18+1;
		for(i=0;i<b;i++) if(px[i]==px[b]&&py[i]==py[b]) goto otra;
	}
	b=0;
	while(b<9 && tiros++<300){
		tablero(b);
		printf("Turno del jugador %d. Dispare con las teclas direccionales\n",j);
		t=time(NULL);
		do{ k=getch(); }while(k!=72 && k!=75 && k!=77 && k!=80);
		usado+=time(NULL)-t;
		if(usado>=180) break;
		if(time(NULL)-t>20) k="HKMP"[rand()%4];
		ix=(k==72||k==77)?1:-1;
		iy=(k==77||k==80)?1:-1;
		s=k==72?"arriba":k==77?"derecha":k==80?"abajo":"izquierda";
		x=px[b]; y=py[b]; reb=0;
		while(reb!=3 && troneras(x,y)==0){
			if((x==0&&ix<0)||(x==69&&ix>0)){ ix*=-1; reb++; continue; }
			if((y==0&&iy<0)||(y==19&&iy>0)){ iy*=-1; reb++; continue; }
			x+=ix; y+=iy;
		}
		printf("@recreo %d %d %d %d %s %d %d %d\n",j,b+1,px[b],py[b],s,x,y,troneras(x,y));
		px[b]=x; py[b]=y;
		if(j==1) j=2; else j=1;
		if(troneras(x,y)){ b++; if(j==1) e1[c1++]=b; else e2[c2++]=b; }
		else if(j==1) f1++; else f2++;
	}
	reporte(1,e1,c1,f1);
	reporte(2,e2,c2,f2);
	if(c1>c2) printf("GANADOR: JUGADOR 1\n@recreo winner 1\n");
	else if(c2>c1) printf("GANADOR: JUGADOR 2\n@recreo winner 2\n");
	else printf("EMPATE\n@recreo draw\n");
	getch();
}
